//! Sums, distributions and formulas.

use dashu_int::UBig;
use quadscript::Progress;
use quadscript::quat::Program;

use crate::oracle;
use crate::programs::{Random, dense, products, program};

fn distribution(program: &Program) -> Vec<[UBig; 4]> {
    program.distribution(&Progress::default()).unwrap()
}

#[test]
fn sums_and_distributions_match_brute_force() {
    for seed in 0..500 {
        let program = Random::new(seed).program(6);
        let outputs = oracle::outputs(&program);
        for (variable, counts) in distribution(&program).into_iter().enumerate() {
            let count = |value| outputs.iter().filter(|output| output[variable] == value).count();
            assert_eq!(counts, [0, 1, 2, 3].map(count).map(UBig::from), "{variable} of {program}");
        }
        let sums = oracle::sums(&program).into_iter().map(UBig::from).collect();
        assert_eq!(program.sums(&Progress::default()), Ok(sums), "{program}");
    }
}

#[test]
fn large_sums_agree_with_the_checksum() {
    for (variables, length, restricted) in [(18, 400, 100), (40, 2_000, 100), (150, 900, 50)] {
        let program = dense(1, variables, length, restricted);
        let sums = program.sums(&Progress::default()).unwrap();
        assert_eq!(sums.iter().map(|sum| sum % 4u8).collect::<Vec<_>>(), program.checksum());
    }
}

/// The counts for the output of [`products`], given how many values of its inputs make it 0 and 2.
fn doubled_bit(even: UBig, odd: UBig) -> [UBig; 4] {
    [even * 9u8, UBig::ZERO, odd * 9u8, UBig::ZERO]
}

#[test]
fn a_long_shuffled_chain_matches_its_recurrence() {
    let inputs = 307;
    // The counts by the last low bit and the parity so far. Two of 1, 2 and 3 are odd.
    let mut counts = [[UBig::ONE, UBig::ZERO], [UBig::from(2u8), UBig::ZERO]];
    for _ in 1..inputs {
        let [even, odd] = &counts;
        counts = [
            [0, 1].map(|parity| &even[parity] + &odd[parity]),
            [0, 1].map(|parity| (&even[parity] + &odd[1 - parity]) * 2u8),
        ];
    }
    let [even, odd] = [0, 1].map(|parity| &counts[0][parity] + &counts[1][parity]);
    let chain = (1..inputs).map(|link| ((link - 1) * 100 % inputs, link * 100 % inputs));
    assert_eq!(distribution(&products(inputs, chain))[inputs + 1], doubled_bit(even, odd));
}

#[test]
fn a_complete_graph_matches_the_binomial_theorem() {
    let inputs = 90;
    let (mut by_parity, mut ways) = ([UBig::ZERO, UBig::ZERO], UBig::ONE);
    for odd_inputs in 0..=inputs {
        by_parity[odd_inputs / 2 % 2] += &ways << odd_inputs;
        ways = ways * (inputs - odd_inputs) / (odd_inputs + 1);
    }
    let [even, odd] = by_parity;
    let pairs = (0..inputs).flat_map(|right| (0..right).map(move |left| (left, right)));
    assert_eq!(distribution(&products(inputs, pairs))[inputs + 1], doubled_bit(even, odd));
}

/// The value of a polynomial that is written like `h0 ^ l0&l1 ^ 1`.
fn evaluate(polynomial: &str, input: &[u8]) -> u8 {
    let factor = |text: &str| match text.split_at(1) {
        ("l", variable) => input[variable.parse::<usize>().unwrap()] & 1,
        ("h", variable) => input[variable.parse::<usize>().unwrap()] >> 1,
        _ => text.parse().unwrap(),
    };
    polynomial
        .split(" ^ ")
        .map(|term| term.split('&').map(factor).product::<u8>())
        .fold(0, |sum, term| sum ^ term)
}

fn assert_formulas_hold(program: &Program, inputs: &[Vec<u8>]) {
    let formulas = program.formula(&Progress::default()).unwrap();
    for input in inputs {
        let value = |formula: &String| {
            let (low, high) =
                formula.strip_prefix("low = ").unwrap().split_once("; high = ").unwrap();
            evaluate(low, input) + 2 * evaluate(high, input)
        };
        assert_eq!(
            formulas.iter().map(value).collect::<Vec<_>>(),
            oracle::run(program, input),
            "{program}"
        );
    }
}

#[test]
fn formulas_give_the_outputs() {
    for seed in 0..150 {
        let program = Random::new(seed).program(4);
        assert_formulas_hold(&program, &oracle::inputs(program.forbidden()));
    }
    let mut random = Random::new(0);
    let inputs = [0; 3].map(|_| random.values(140, 100).into_iter().flatten().collect());
    assert_formulas_hold(&dense(0, 140, 900, 0), &inputs);
}

#[test]
fn formulas_read_well() {
    let formulas =
        program("___", "addv 0 0 1; xorc 1 1 3; xorv 2 0 0").formula(&Progress::default());
    let expected = [
        "low = l0 ^ l1; high = h0 ^ h1 ^ l0&l1",
        "low = l1 ^ 1; high = h1 ^ 1",
        "low = 0; high = 0",
    ];
    assert_eq!(formulas.unwrap(), expected);
}

#[test]
fn a_program_without_variables_has_one_input() {
    let (empty, progress) = (program("", ""), &Progress::default());
    assert_eq!(empty.sums(progress), Ok(vec![]));
    assert_eq!(empty.count(&[], progress), Ok(UBig::ONE));
    assert_eq!(empty.find(&[], progress), Ok(Some(vec![])));
    assert_eq!(empty.optimize(progress), Ok(empty));
}
