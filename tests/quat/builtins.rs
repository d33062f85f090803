//! The built-ins, as a script meets them.

use crate::oracle;
use crate::programs::Random;
use crate::support::{fails, shows};

#[test]
fn every_built_in_matches_brute_force_written_in_a_script() {
    let mut script = r#"
        fn check(p, q, inputs, expected) {
          assert program(len(inputs[0]), p.instructions(), forbid=p.forbidden()) == p
          let outputs = inputs.map(fn(input) { p.run(input) })
          assert outputs == expected
          for [i, counts] in p.distribution().enumerate() {
            let column = outputs.map(fn(output) { output[i] })
            assert counts == (0..3).map(fn(value) { len(column.filter(fn(x) { x == value })) })
            assert [p.sums()[i], p.checksum()[i]] == [sum(column), sum(column) % 4]
          }
          let wanted = [outputs[-1][0]] + [nil] * (len(inputs[0]) - 1)
          assert p.count(wanted) == len(outputs.filter(fn(output) { output[0] == wanted[0] }))
          assert p.run(p.find(outputs[-1])) == outputs[-1]
          let short = p.optimize()
          assert inputs.map(fn(input) { short.run(input) }) == outputs and len(short) <= len(p)
          assert short.formula() == p.formula()
          let longer = p + q
          let differing = inputs.filter(fn(input) { p.run(input) != longer.run(input) })
          assert p.equivalent(longer) == (differing == [])
          assert p.counterexample(longer) in if differing == [] { [nil] } else { differing }
          1
        }
        let checked = 0
    "#
    .to_owned();
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let (program, tail) = (random.program(3), random.program(1));
        let (inputs, outputs) = (oracle::inputs(program.forbidden()), oracle::outputs(&program));
        script += &format!("checked += check({program}, {tail}, {inputs:?}, {outputs:?})\n");
    }
    assert_eq!(shows(&(script + "checked")), "60");
}

#[test]
fn a_trace_lines_up_past_ten_variables() {
    let expected = [
        "              v0  v1  v2  v3  v4  v5  v6  v7  v8  v9  v10",
        "start          1   1   1   1   1   1   1   1   1   1    1",
        "addv 10 10 0   1   1   1   1   1   1   1   1   1   1   [2]",
        "xorc 0 10 1   [3]  1   1   1   1   1   1   1   1   1    2",
    ];
    assert_eq!(shows("quat { addv 10 10 0; xorc 0 10 1 }.trace([1] * 11)"), expected.join("\n"));
}

#[test]
fn bad_arguments_are_named_exactly() {
    let cases = [
        ("p.run([1])", "E601", "expected 2 inputs, found 1"),
        ("p.trace([1, 1, 1])", "E601", "remove 1 item"),
        ("p.count([1])", "E601", "add `+ [nil] * 1`"),
        ("p.run([1, 256])", "E602", "the input of variable 1 must be 0 to 3, found 256"),
        ("p.run([nil, 1])", "E602", "a run needs every input"),
        ("p.find([-1, 2 ** 70])", "E602", "the output of variable 0 must be 0 to 3, found -1"),
        ("p.count([nil, 1.0])", "E602", "item 1 is the float 1.0"),
        ("p.run([2, 0])", "E603", "give it 0, 1 or 3"),
        ("p.trace([2, 0])", "E603", "the input of variable 0 can't be 2"),
        ("program(-1, [])", "E428", "a negative number of variables"),
        ("program(10 ** 30, [])", "E428", "limit of 1,000,000 variables"),
        (r#"program(2, ["addv", 0, 1, 0])"#, "E301", "expected list as an instruction"),
        (r#"program(2, [["addv", 0, 1]])"#, "E422", "expected 4 items in an instruction, found 3"),
        (r#"program(2, [["xorvv", 0, 1, 0]])"#, "E420", r#"did you mean `"xorv"`?"#),
        ("program(2, [[2, 0, 1, 0]])", "E420", r#"did you mean `"addc"`?"#),
        (r#"program(2, [["addv", 0, 1, 2 ** 32]])"#, "E423", "there is no variable 4294967296"),
        (r#"program(2, [["addc", 0, 1, 3], ["addc", 0, 1, 4]])"#, "E424", "item 1 is"),
        (r#"program(2, [["addc", "v0", 1, 1]])"#, "E406", "found string"),
        ("program(2, [], forbid=[1])", "E430", "expected 2 forbidden values, found 1"),
        ("program(2, [], forbid=[nil, 4])", "E429", "the forbidden value of variable 1"),
    ];
    for (call, code, words) in cases {
        let error = fails(&format!("let p = quat {{ forbid 2 _; addv 0 0 1 }}\n{call}"));
        assert!(error.contains(code) && error.contains(words), "{call}\n{error}");
    }
}

#[test]
fn a_refusal_gives_the_size_and_a_cheaper_question() {
    let program = crate::programs::dense(0, 170, 3_000, 100);
    let questions = [("sums()", "`checksum()`"), ("count([0] * 20 + [nil] * 150)", "`find`")];
    for (question, cheaper) in questions {
        let error = fails(&format!("let p = {program}\np.{question}"));
        let parts = ["E604", "would take over 2^", "170 variables and 3,000 instructions", cheaper];
        assert!(parts.iter().all(|part| error.contains(part)), "{error}");
    }
}
