//! Operators on machine words. `None` means that the general code must decide.

use crate::syntax::ast::BinaryOperator;

#[inline(always)]
pub fn floor_divide(left: i64, right: i64) -> Option<i64> {
    let (quotient, remainder) = (left.checked_div(right)?, left.checked_rem(right)?);
    Some(quotient - i64::from(remainder != 0 && (remainder ^ right) < 0))
}

#[inline(always)]
pub fn remainder(left: i64, right: i64) -> Option<i64> {
    let remainder = left.checked_rem(right)?;
    Some(if remainder != 0 && (remainder ^ right) < 0 { remainder + right } else { remainder })
}

#[inline(always)]
pub fn bitwise(operator: BinaryOperator, left: i64, right: i64) -> Option<i64> {
    match operator {
        BinaryOperator::BitAnd => Some(left & right),
        BinaryOperator::BitOr => Some(left | right),
        BinaryOperator::BitXor => Some(left ^ right),
        BinaryOperator::ShiftRight if (0..64).contains(&right) => Some(left >> right),
        BinaryOperator::ShiftLeft if (0..64).contains(&right) && left << right >> right == left => {
            Some(left << right)
        }
        _ => None,
    }
}
