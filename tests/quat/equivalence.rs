//! Equivalence and counterexamples.

use quadscript::Progress;
use quadscript::quat::Program;

use crate::oracle;
use crate::programs::{Random, dense, disguised, parse, program, with_instructions};

/// Whether there is a counterexample, after checking that it is one.
fn differ(left: &Program, right: &Program) -> bool {
    let progress = &Progress::default();
    let counterexample = left.counterexample(right, progress).unwrap();
    if let Some(input) = &counterexample {
        assert_ne!(left.run(input).unwrap(), oracle::run(right, input));
    }
    assert_eq!(left.equivalent(right, progress), Ok(counterexample.is_none()));
    counterexample.is_some()
}

#[test]
fn small_changes_match_brute_force() {
    let mut verdicts = [0, 0];
    for seed in 0..1_000 {
        let mut random = Random::new(seed);
        let left = random.program(4);
        let mut instructions = disguised(&left).instructions().to_vec();
        let position = random.below(instructions.len() + 1);
        let (length, removed) =
            (random.below(3), random.below(2).min(instructions.len() - position));
        instructions.splice(
            position..position + removed,
            random.instructions(left.variables(), length, 30),
        );
        let right = with_instructions(&left, instructions);
        let expected = oracle::outputs(&left) != oracle::outputs(&right);
        assert_eq!(differ(&left, &right), expected, "{left}\n{right}");
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn one_carry_is_found_between_any_two_variables() {
    let variables = 70;
    let tail = dense(3, variables, 80, 70);
    assert!(!differ(&tail, &disguised(&tail)));
    for (x, z) in (0..variables).flat_map(|x| (x % 7..x).step_by(7).map(move |z| (x, z))) {
        let starting =
            |opcode| with_instructions(&tail, parse(&format!("{opcode} {x} {x} {z}"))).then(&tail);
        assert!(differ(&starting("addv").unwrap(), &starting("xorv").unwrap()), "{x} and {z}");
    }
}

#[test]
fn sparse_programs_may_have_very_many_variables() {
    let variables = 10_000;
    let links: String =
        (1..variables).map(|next| format!("addv {0} {0} {next};", next - 1)).collect();
    let chain = program(&"0_1".repeat(variables)[..variables], &links);
    assert!(!differ(&chain, &disguised(&chain)));
    for change in
        ["xorv 8191 8191 8192;", "addv 8191 8191 9000;", "addv 8191 8191 8192; addc 8191 8191 2;"]
    {
        let changed = parse(&links.replace("addv 8191 8191 8192;", change));
        assert!(differ(&chain, &with_instructions(&chain, changed)), "{change}");
    }
}

#[test]
fn the_smaller_program_leaves_the_other_variables_alone() {
    let progress = &Progress::default();
    let small = program("0", "addc 0 0 2");
    let (same, other) = (program("___", "xorc 0 0 2"), program("__", "xorc 0 0 2; addv 1 1 1"));
    assert_eq!(small.equivalent(&same, progress), Ok(true));
    assert_eq!(same.equivalent(&small, progress), Ok(true));
    assert_eq!(small.counterexample(&other, progress), Ok(Some(vec![2, 1])));
}
