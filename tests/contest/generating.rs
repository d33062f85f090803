use crate::support::qs;
use crate::{KINDS, contest, output};

fn generate(kind: &str, seed: u64, options: &[&str]) -> String {
    output(qs(&[&["contest", "generate", kind, "--seed", &seed.to_string()], options].concat(), ""))
}

fn numbers(line: &str) -> Vec<u32> {
    line.split(' ').filter_map(|word| word.parse().ok()).collect()
}

fn rows(input: &str) -> Vec<Vec<u32>> {
    input.lines().map(numbers).collect()
}

/// Validation warns of a window outside its picture and rejects an unsolvable puzzle.
#[test]
fn every_input_is_valid_and_within_max_n() {
    for kind in KINDS {
        for size in [&[][..], &["--size", "small"], &["--size", "max"]] {
            for (seed, max_n) in (0..).zip([1, 2, 3, 12, 500, 500, 500, 500]) {
                let input =
                    generate(kind, seed, &[size, &["--max-n", &max_n.to_string()]].concat());
                assert_eq!(output(contest("validate", kind, &input)), "valid\n", "{input}");
                assert!(rows(&input)[0][0] <= max_n);
            }
        }
    }
}

#[test]
fn a_seed_decides_the_input() {
    for kind in KINDS {
        assert_eq!(generate(kind, 7, &[]), generate(kind, 7, &[]));
        assert_ne!(generate(kind, 7, &[]), generate(kind, 8, &[]));
    }
}

#[test]
fn max_reaches_the_limits() {
    assert!(generate("quat", 1, &["--size", "max"]).starts_with("18 400\n"));
    assert!(generate("quat", 1, &["--size", "max", "--max-n", "12"]).starts_with("12 400\n"));
    let fractal = rows(&generate("fractal", 1, &["--size", "max"]));
    assert_eq!([fractal[0][0], fractal[101][0]], [100, 100]);
    assert_eq!([fractal[102][1] - fractal[102][0], fractal[102][3] - fractal[102][2]], [99, 99]);
}

#[test]
fn small_inputs_have_the_edge_cases() {
    let inputs = |kind| {
        (0..40).map(|seed| rows(&generate(kind, seed, &["--size", "small"]))).collect::<Vec<_>>()
    };
    let fractals = inputs("fractal");
    let has_query = |test: &dyn Fn(u32, u32, &[u32]) -> bool| {
        fractals.iter().any(|input| {
            let side = input[0][0];
            input[side as usize + 1..]
                .chunks_exact(2)
                .any(|query| test(side, query[0][0], &query[1]))
        })
    };
    assert!(has_query(&|side, _, _| side == 1));
    assert!(has_query(&|_, depth, _| depth == 0));
    assert!(has_query(&|side, depth, _| u64::from(side).checked_pow(depth).is_none()));
    assert!(has_query(
        &|side, _, window| (window[0] - 1) / side.pow(3) != (window[1] - 1) / side.pow(3)
    ));

    let programs = inputs("quat");
    assert!(programs.iter().any(|input| input[0][1] == 0));
    let steps = || {
        programs
            .iter()
            .filter(|input| input[0][0] > 2)
            .flat_map(|input| &input[2..])
            .filter(|step| step[0] < 2)
    };
    assert!(steps().any(|step| step[1] == step[2] && step[2] == step[3]));
    assert!(
        steps().filter(|step| step[1] == step[2] && step[2] != step[3]).count() * 2
            > steps().count()
    );

    let is_empty = |grid: &[Vec<u32>]| grid.concat() == [0; 16];
    assert!(inputs("sudoku").iter().any(|input| input[1..].chunks(4).any(is_empty)));
}
