//! Every form in which the compiler can write an operation gives what plain arithmetic gives.

use proptest::prelude::*;
use quadscript::{IBig, Session};

use crate::support::seeded;

fn edge_integers() -> impl Strategy<Value = i128> {
    let near_power = (0..=65u32, -2..=2i128, any::<bool>()).prop_map(|(bits, offset, negative)| {
        ((1 << bits) + offset) * if negative { -1 } else { 1 }
    });
    prop_oneof![-9..=9i128, near_power]
}

fn expected(operator: &str, left: i128, right: i128) -> Option<String> {
    let floor = || {
        (right != 0)
            .then(|| left / right - i128::from(left % right != 0 && (left < 0) != (right < 0)))
    };
    Some(match operator {
        "+" => (left + right).to_string(),
        "-" => (left - right).to_string(),
        "*" => (IBig::from(left) * IBig::from(right)).to_string(),
        "//" => floor()?.to_string(),
        "%" => (left - floor()? * right).to_string(),
        "&" => (left & right).to_string(),
        "|" => (left | right).to_string(),
        "^" => (left ^ right).to_string(),
        "<<" => (IBig::from(left) * IBig::from(2).pow(usize::try_from(right).ok()?)).to_string(),
        ">>" => (left >> u32::try_from(right).ok()?).to_string(),
        "==" => (left == right).to_string(),
        "!=" => (left != right).to_string(),
        "<" => (left < right).to_string(),
        "<=" => (left <= right).to_string(),
        ">" => (left > right).to_string(),
        _ => (left >= right).to_string(),
    })
}

/// With each side a constant, a register or a global, as an update, and as a jump.
fn forms(operator: &str, left: &str, right: &str) -> Vec<String> {
    let mut bodies = vec![
        format!("x {operator} y"),
        format!("x {operator} ({right})"),
        format!("({left}) {operator} y"),
    ];
    if ["==", "!=", "<", "<=", ">", ">="].contains(&operator) {
        for side in ["y", &format!("({right})")] {
            bodies.push(format!("if x {operator} {side} {{ true }} else {{ false }}"));
            bodies.push(format!("if not x {operator} {side} {{ false }} else {{ true }}"));
        }
    } else {
        bodies.push(format!("x {operator}= y; x"));
        bodies.push(format!("let xs = [x]; xs[0] {operator}= y; xs[0]"));
        bodies.push(format!("(fn() {{ x {operator}= y }})(); x"));
        bodies.push(format!("global {operator}= y; global"));
    }
    bodies
        .iter()
        .map(|body| format!("let global = {left}\nfn f(x, y) {{ {body} }}\nf({left}, {right})"))
        .collect()
}

fn result_of(script: &str) -> Option<String> {
    Session::new(Vec::new()).run("case.qs", script).ok().map(|value| format!("{value:?}"))
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn integers_agree_with_wider_arithmetic(
        operator in prop::sample::select(&["+", "-", "*", "//", "%", "&", "|", "^", "<<", ">>", "==", "!=", "<", "<=", ">", ">="][..]),
        left in edge_integers(),
        right in edge_integers(),
    ) {
        let right = if operator == "<<" || operator == ">>" { right % 70 } else { right };
        for script in forms(operator, &left.to_string(), &right.to_string()) {
            prop_assert_eq!(result_of(&script), expected(operator, left, right), "{}", script);
        }
    }

    #[test]
    fn a_gcd_is_euclids(left in edge_integers(), right in edge_integers(), shared in 1..=360i128) {
        let (left, right) = (left * shared, right * shared);
        let (mut divisor, mut rest) = (left.abs(), right.abs());
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        prop_assert_eq!(result_of(&format!("gcd({left}, {right})")), Some(divisor.to_string()));
    }

    #[test]
    fn every_form_agrees_on_mixed_values(
        operator in prop::sample::select(&["+", "-", "*", "/", "//", "%", "==", "!=", "<", "<=", ">", ">="][..]),
        sides in prop::array::uniform2(prop::sample::select(&[
            "0", "3", "-3", "0.0", "0.5", "3.0", "0.1", "9007199254740993", "9007199254740992.0", "float(\"nan\")",
            "nil", "true", "false", "\"a\"", "\"b\"", "\"ab\"", "[3]",
        ][..])),
    ) {
        let results: Vec<_> = forms(operator, sides[0], sides[1]).iter().map(|script| result_of(script)).collect();
        prop_assert!(results.iter().all(|result| *result == results[0]), "{:?}", results);
        // Items of lists are compared by the general path alone.
        if operator == "==" {
            prop_assert_eq!(&result_of(&format!("[{}] == [{}]", sides[0], sides[1])), &results[0]);
        }
    }
}
