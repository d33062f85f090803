//! Writes the huge coordinates of a fractal in a few characters.

use dashu_int::{IBig, UBig};

/// A number with at most this many digits is easiest to read as it is.
const PLAIN_DIGITS: usize = 15;

/// A number in decimal, or as `5 * 3 ** 90 + 1` if it is that near the border of a large block.
pub(crate) fn exact(number: &IBig, base: usize) -> String {
    as_power(number, base).unwrap_or_else(|| number.to_string())
}

/// Like [`exact`], but with the middle digits left out where it takes more than `room` characters.
pub(crate) fn brief(number: &IBig, base: usize, room: usize) -> String {
    let text = exact(number, base);
    if text.len() <= room {
        return text;
    }
    let digits = number.to_string();
    let kept = room.saturating_sub(1).max(2);
    match digits.len() > kept + 1 {
        true => format!("{}…{}", &digits[..kept / 2], &digits[digits.len() - kept.div_ceil(2)..]),
        false => digits,
    }
}

fn as_power(number: &IBig, base: usize) -> Option<String> {
    let number = UBig::try_from(number.clone()).ok()?;
    if base < 2 || number < UBig::from(10_u8).pow(PLAIN_DIGITS) {
        return None;
    }
    let base = UBig::from(base);
    // Round to the nearest multiple of a power that no short offset could reach.
    let unit = base.pow(UBig::from(10_u8).pow(PLAIN_DIGITS - 3).ilog(&base));
    let mut factor = (&number + (&unit >> 1)) / &unit * &unit;
    let offset = IBig::from(number.clone()) - &factor;
    let power = format!("{base} ** {}", factor.remove(&base)?);
    let product = if factor.is_one() { power } else { format!("{factor} * {power}") };
    let text = match offset.to_string() {
        _ if offset.is_zero() => product,
        digits if offset < IBig::ZERO => format!("{product} - {}", &digits[1..]),
        digits => format!("{product} + {digits}"),
    };
    (text.len() <= number.ilog(&UBig::from(10_u8))).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_near_a_border_are_written_as_powers() {
        let power = IBig::from(3).pow(90);
        assert_eq!(exact(&power, 3), "3 ** 90");
        assert_eq!(exact(&(&power * 5 + 1), 3), "5 * 3 ** 90 + 1");
        assert_eq!(exact(&(&power - 40), 3), "3 ** 90 - 40");
        assert_eq!(exact(&IBig::from(729), 3), "729");
        assert_eq!(exact(&power, 2), power.to_string());
        assert_eq!(brief(&power, 2, 9), "8727…1449");
    }
}
