//! Building, showing, joining and running programs, and their checksums.

use quadscript::quat::{Opcode, Program, ProgramError, ValuesError};

use crate::oracle;
use crate::programs::{Random, parse, program};

#[test]
fn run_and_checksum_match_brute_force() {
    for seed in 0..600 {
        let program = Random::new(seed).program(5);
        for input in oracle::inputs(program.forbidden()) {
            assert_eq!(program.run(&input), Ok(oracle::run(&program, &input)), "{program}");
        }
        let expected: Vec<_> = oracle::sums(&program).iter().map(|sum| (sum % 4) as u8).collect();
        assert_eq!(program.checksum(), expected, "{program}");
    }
}

#[test]
fn opcodes_have_the_contests_numbers() {
    let names = [0, 1, 2, 3, 4].map(|number| Opcode::from_number(number).map(Opcode::name));
    assert_eq!(names, [Some("addv"), Some("xorv"), Some("addc"), Some("xorc"), None]);
    assert_eq!(Opcode::ALL.map(Opcode::number), [0, 1, 2, 3]);
}

#[test]
fn a_program_is_shown_as_its_block() {
    let shown = program("2_", "addv 0 1 0; xorc 1 1 3").to_string();
    assert_eq!(shown, "quat 2 {\n  forbid 2 _\n  addv 0 1 0\n  xorc 1 1 3\n}");
    assert_eq!(program("_", "addc 0 0 1").to_string(), "quat 1 {\n  addc 0 0 1\n}");
    assert_eq!(program("___", "").to_string(), "quat 3 {}");
}

#[test]
fn joining_keeps_the_first_forbid_line_and_the_larger_size() {
    let (small, large) = (program("1", "addc 0 0 1"), program("230", "xorv 2 0 1"));
    assert_eq!(small.then(&large), Ok(program("1__", "addc 0 0 1; xorv 2 0 1")));
    assert_eq!(large.then(&small), Ok(program("230", "xorv 2 0 1; addc 0 0 1")));
}

#[test]
fn bad_parts_are_refused() {
    let error = |text, forbidden| Program::new(2, parse(text), forbidden).unwrap_err();
    for text in ["addv 2 0 0", "addc 0 2 0", "xorv 0 0 2"] {
        let error = error(text, vec![None; 2]);
        assert!(matches!(error, ProgramError::NoSuchVariable { variable: 2, .. }), "{text}");
    }
    assert!(matches!(error("addc 0 0 4", vec![None; 2]), ProgramError::BadConstant { .. }));
    assert_eq!(error("", vec![None]), ProgramError::ForbiddenCount { expected: 2, found: 1 });
    assert_eq!(
        error("", vec![None, Some(4)]),
        ProgramError::BadForbidden { variable: 1, value: 4 }
    );
    let huge = Program::new(usize::MAX, vec![], vec![]);
    assert_eq!(huge, Err(ProgramError::TooManyVariables(usize::MAX)));
}

#[test]
fn bad_inputs_are_refused() {
    let program = program("_3", "addv 0 0 1");
    assert_eq!(program.run(&[0]), Err(ValuesError::Count { expected: 2, found: 1 }));
    assert_eq!(program.run(&[4, 0]), Err(ValuesError::OutOfRange { variable: 0, value: 4 }));
    assert_eq!(program.run(&[0, 3]), Err(ValuesError::Forbidden { variable: 1, value: 3 }));
}
