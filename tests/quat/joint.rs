//! Counting and finding the inputs that give some outputs.

use dashu_int::UBig;
use quadscript::Progress;
use quadscript::quat::{AnalysisError, Program, ValuesError};

use crate::oracle;
use crate::programs::{Random, dense, products, program};

fn matches(output: &[u8], pattern: &[Option<u8>]) -> bool {
    output.iter().zip(pattern).all(|(&value, wanted)| wanted.is_none_or(|wanted| wanted == value))
}

/// Whether an input is found, after checking that it is right.
fn finds(program: &Program, pattern: &[Option<u8>]) -> bool {
    let input = program.find(pattern, &Progress::default()).unwrap();
    input.inspect(|input| assert!(matches(&program.run(input).unwrap(), pattern))).is_some()
}

/// The count, after checking that `find` agrees with it.
fn count(program: &Program, pattern: &[Option<u8>]) -> UBig {
    let count = program.count(pattern, &Progress::default()).unwrap();
    assert_eq!(finds(program, pattern), !count.is_zero(), "{pattern:?} of {program}");
    count
}

/// Some of these outputs: each with a chance of `percent` in a hundred.
fn some_of(outputs: &[u8], percent: usize, random: &mut Random) -> Vec<Option<u8>> {
    outputs.iter().map(|&value| (random.below(100) < percent).then_some(value)).collect()
}

fn assert_matches_brute_force(program: &Program, random: &mut Random) {
    let outputs = oracle::outputs(program);
    for percent in [15, 30, 50, 75, 100] {
        let reachable = some_of(&outputs[random.below(outputs.len())], percent, random);
        for pattern in [reachable, random.values(program.variables(), percent)] {
            let expected = outputs.iter().filter(|output| matches(output, &pattern)).count();
            assert_eq!(count(program, &pattern), expected.into(), "{pattern:?} of {program}");
        }
    }
}

#[test]
fn small_programs_match_brute_force() {
    for seed in 0..400 {
        let mut random = Random::new(seed);
        assert_matches_brute_force(&random.program(6), &mut random);
    }
}

#[test]
fn programs_that_fill_several_tiles_match_brute_force() {
    assert_matches_brute_force(&dense(1, 12, 70, 100), &mut Random::new(1));
}

#[test]
fn the_four_values_of_one_more_output_add_up() {
    // The method changes on the way from no outputs to all of them.
    for (seed, restricted) in [(0, 100), (1, 90)] {
        let program = dense(seed, 24, 500, restricted);
        let mut pattern = vec![None; 24];
        let mut total = count(&program, &pattern);
        for variable in 0..pattern.len() {
            let counts = [0, 1, 2, 3].map(|value| {
                pattern[variable] = Some(value);
                (count(&program, &pattern), value)
            });
            assert_eq!(counts.iter().map(|(count, _)| count).sum::<UBig>(), total);
            let (largest, value) = counts.into_iter().max().unwrap();
            (total, pattern[variable]) = (largest, Some(value));
        }
        assert_eq!(total, UBig::ONE);
    }
}

#[test]
fn one_output_is_counted_as_in_the_distribution() {
    let chain = products(100, (1..100).map(|next| (next - 1, next)));
    for (program, variable) in [(dense(5, 36, 900, 100), 7), (chain, 101)] {
        let expected = &program.distribution(&Progress::default()).unwrap()[variable];
        let mut pattern = vec![None; program.variables()];
        for (value, expected) in (0..).zip(expected) {
            pattern[variable] = Some(value);
            assert_eq!(&count(&program, &pattern), expected);
        }
    }
}

#[test]
fn algebra_settles_large_programs() {
    let mut random = Random::new(0);
    let restricted = dense(0, 200, 3_000, 100);
    let input: Vec<u8> = restricted.forbidden().iter().flatten().map(|value| value ^ 1).collect();
    let outputs = restricted.run(&input).unwrap();
    let all = some_of(&outputs, 100, &mut random);
    assert_eq!(restricted.find(&all, &Progress::default()), Ok(Some(input)));
    assert_eq!(count(&restricted, &all), UBig::ONE);

    let half = some_of(&outputs, 50, &mut random);
    let open = half.iter().filter(|value| value.is_none()).count();
    assert_eq!(count(&dense(0, 200, 3_000, 0), &half), UBig::ONE << (2 * open));
}

#[test]
fn plentiful_inputs_are_found_where_counting_is_hopeless() {
    let (program, pattern) = (dense(2, 130, 2_000, 100), Random::new(2).values(130, 15));
    let count = program.count(&pattern, &Progress::default());
    assert!(matches!(count, Err(AnalysisError::TooMuchWork { .. })), "{count:?}");
    assert!(finds(&program, &pattern));
}

#[test]
fn independent_parts_multiply() {
    let pairs = 2_000;
    let text: String =
        (0..pairs).map(|pair| format!("addv {0} {0} {1};", 2 * pair, 2 * pair + 1)).collect();
    // 1 + 3, 2 + 2 and 3 + 1 make 0.
    let count = count(&program(&"00".repeat(pairs), &text), &[Some(0), None].repeat(pairs));
    assert_eq!(count, UBig::from(3u8).pow(pairs));
}

#[test]
fn bad_patterns_are_refused() {
    let (program, progress) = (program("__", ""), &Progress::default());
    let too_few = ValuesError::Count { expected: 2, found: 1 };
    assert_eq!(program.count(&[None], progress), Err(too_few.into()));
    let too_large = ValuesError::OutOfRange { variable: 1, value: 4 };
    assert_eq!(program.find(&[None, Some(4)], progress), Err(too_large.into()));
}
