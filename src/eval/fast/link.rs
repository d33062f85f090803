//! Chooses each operation's step.

use std::ops::{Add, Mul, Sub};
use std::rc::Rc;

use super::control::{call, call_global, finish, jump_if, start_range_walk, walk};
use super::data::{capture, cell, has_key, index, read, set_index, unpack, write};
use super::numbers::{
    Float, InRegister, Integer, Operand, arithmetic, divide, integers, negate, passes,
};
use super::shortcuts::{abs, choose, gcd, length, look_up, pop, push};
use super::{Flow, Run, STRIDE, Step, get, thread};
use crate::eval::Value;
use crate::eval::code::{BuiltinCall, Code, Op, Test};
use crate::eval::operators::small;
use crate::syntax::ast::BinaryOperator;

/// A step from its fields and its work, a closure of the context, the step and the registers.
macro_rules! step {
    ($fields:expr, $work:expr) => {{
        let [a, b, c, d] = $fields;
        let run: Run = |context, steps, registers| {
            thread(
                context,
                steps,
                registers,
                #[inline(always)]
                $work,
            )
        };
        Step { run, a, b, c, d }
    }};
}

/// Gives the operations that were added since the last time their steps.
pub fn link(code: &mut Code) {
    // A stride from the last operation must still lie within the steps.
    code.steps.truncate(code.steps.len().saturating_sub(STRIDE));
    let new = code.ops.iter().zip(0..).skip(code.steps.len());
    code.steps.extend(new.map(|(&op, pc)| step_for(op, pc, &code.builtin_calls)));
    code.steps.resize(code.ops.len() + STRIDE, general());
}

fn general() -> Step {
    step!([0; 4], |_, _, _| None)
}

fn halves(bits: u64) -> (u32, u32) {
    (bits as u32, (bits >> 32) as u32)
}

#[inline(always)]
fn wide(step: &Step) -> u64 {
    u64::from(step.d) << 32 | u64::from(step.c)
}

fn step_for(op: Op, pc: u32, builtin_calls: &[Rc<BuiltinCall>]) -> Step {
    let target = |offset| pc.wrapping_add_signed(offset);
    match op {
        Op::Move { to, from } => step!([to, from, 0, 0], |_, step, registers| Some(Flow::Store(
            get(registers, step.b)?.share()
        ))),
        Op::Nil { to } => step!([to, 0, 0, 0], |_, _, _| Some(Flow::Store(Value::Nil))),
        Op::Boolean { to, value } => {
            step!([to, value.into(), 0, 0], |_, step, _| Some(Flow::Store((step.b != 0).into())))
        }
        Op::Integer { to, value } => {
            let (low, high) = halves(value.cast_unsigned());
            step!([to, 0, low, high], |_, step, _| Some(Flow::Store(
                wide(step).cast_signed().into()
            )))
        }
        Op::Float { to, value } => {
            let (low, high) = halves(value.get().to_bits());
            step!([to, 0, low, high], |_, step, _| Some(Flow::Store(
                f64::from_bits(wide(step)).into()
            )))
        }
        Op::Constant { to, index } => {
            step!([to, index, 0, 0], |context, step, _| read(get(context.constants, step.b)?))
        }

        Op::GetGlobal { to, slot } => {
            step!([to, slot, 0, 0], |context, step, _| read(get(context.globals, step.b)?))
        }
        Op::SetGlobal { declares, slot, from } => {
            step!([0, slot, from, declares.into()], |context, step, registers| {
                write(context.globals.get_mut(step.b as usize)?, step, registers)
            })
        }
        Op::GetCell { to, cell: from } => step!([to, from, 0, 0], |_, step, registers| read(
            &cell(get(registers, step.b)?)?.borrow()
        )),
        Op::SetCell { declares, cell: to, from } => {
            step!([0, to, from, declares.into()], |_, step, registers| {
                write(&mut cell(get(registers, step.b)?)?.borrow_mut(), step, registers)
            })
        }
        Op::GetCapture { to, index } => {
            step!([to, index, 0, 0], |_, step, registers| read(capture(step, registers)?))
        }
        Op::GetCapturedCell { to, index } => step!([to, index, 0, 0], |_, step, registers| read(
            &cell(capture(step, registers)?)?.borrow()
        )),
        Op::SetCapturedCell { index, from } => step!([0, index, from, 0], |_, step, registers| {
            write(&mut cell(capture(step, registers)?)?.borrow_mut(), step, registers)
        }),

        Op::Binary {
            operator: operator @ (BinaryOperator::In | BinaryOperator::NotIn),
            to,
            left,
            right,
        } => {
            let negates = operator == BinaryOperator::NotIn;
            step!([to, left, right, negates.into()], |_, step, registers| has_key(step, registers))
        }
        Op::Binary { operator, to, left, right } => {
            binary::<InRegister>(operator, [to, left, right, 0])
        }
        Op::BinaryInteger { operator, to, left, right, .. } => {
            with_integer(operator, to, left, right)
        }
        Op::BinaryFloat { operator, to, left, right, .. } => {
            binary::<Float>(operator, [to, left, right.to_bits(), 0])
        }
        Op::Negate { to, from } => {
            step!([to, from, 0, 0], |_, step, registers| negate(step, registers))
        }

        Op::Jump { offset } => step!([0, 0, 0, target(offset)], |_, _, _| Some(Flow::Jump)),
        Op::JumpIf { when, condition, offset } => {
            step!([0, condition, when.into(), target(offset)], |_, step, registers| {
                jump_if(get(registers, step.b)?.as_bool()? == (step.c != 0))
            })
        }
        Op::JumpIfCompare { test, left, right, offset } => {
            comparison::<InRegister, true>(test, [0, left, right, target(offset)])
        }
        Op::JumpIfCompareInteger { test, left, right, offset } => {
            comparison::<Integer, true>(test, [0, left, right.cast_unsigned(), target(offset)])
        }
        Op::JumpIfSet { parameter, offset } => {
            step!([0, parameter, 0, target(offset)], |_, step, registers| {
                jump_if(!matches!(get(registers, step.b)?, Value::Unset))
            })
        }
        Op::StartRangeWalk { exclusive, state } => {
            step!(
                [state + 2, state, (!exclusive).into(), 0],
                |_, step, registers| start_range_walk(step, registers)
            )
        }
        Op::Walk { state, item, offset } => {
            step!([item, state, 0, target(offset)], |_, step, registers| walk(step, registers))
        }

        Op::Call { callee, count } => {
            step!([callee, count, 0, pc], |_, step, registers| call(step, registers))
        }
        Op::CallGlobal { callee, count, slot } => {
            step!([callee, count, slot, pc], |context, step, _| call_global(context, step))
        }
        Op::Return { from: 0, live } => {
            step!([0, 0, live, 0], |_, step, registers| finish::<true>(step, registers))
        }
        Op::Return { from, live } => {
            step!([0, from, live, 0], |_, step, registers| finish::<false>(step, registers))
        }
        Op::CallBuiltin { to, first, call } => {
            shortcut(&builtin_calls[call as usize], [to, first, 0, 0])
        }

        Op::Index { to, target, index: key } => {
            step!([to, target, key, 0], |_, step, registers| {
                index::<false>(get(registers, step.b)?, step, registers)
            })
        }
        Op::IndexGlobal { to, slot, index: key } => {
            step!([to, slot, key, 0], |context, step, registers| {
                index::<true>(get(context.globals, step.b)?, step, registers)
            })
        }
        Op::SetIndex { target, index, from } => {
            step!([from, target, index, 0], |_, step, registers| set_index(step, registers))
        }
        Op::Unpack { first, count, from } => {
            step!([first, from, count, 0], |_, step, registers| unpack(step, registers))
        }
        _ => general(),
    }
}

fn shortcut(call: &BuiltinCall, fields: [u32; 4]) -> Step {
    match (call.family.name(), call.count) {
        _ if !call.names.is_empty() => general(),
        ("len", 1) => step!(fields, |_, step, registers| length(get(registers, step.b)?)),
        ("push", 2) => step!(fields, |_, step, registers| push(step, registers)),
        ("pop", 1) => step!(fields, |_, step, registers| pop(get(registers, step.b)?)),
        ("abs", 1) => step!(fields, |_, step, registers| abs(get(registers, step.b)?)),
        ("min", 2) => step!(fields, |_, step, registers| choose(step, registers, i64::min)),
        ("max", 2) => step!(fields, |_, step, registers| choose(step, registers, i64::max)),
        ("gcd", 2) => step!(fields, |_, step, registers| gcd(step, registers)),
        ("get", 3) => step!(fields, |_, step, registers| look_up(step, registers)),
        _ => general(),
    }
}

/// Division by a positive constant needs no correction of its sign, and by a power of two no division.
fn with_integer(operator: BinaryOperator, to: u32, left: u32, right: i32) -> Step {
    let is_power = right.count_ones() == 1;
    let fields = [to, left, right.cast_unsigned(), 0];
    match operator {
        BinaryOperator::FloorDivide | BinaryOperator::Remainder if right <= 0 => {
            binary::<Integer>(operator, fields)
        }
        BinaryOperator::FloorDivide if is_power => {
            with_integer(BinaryOperator::ShiftRight, to, left, right.trailing_zeros().cast_signed())
        }
        BinaryOperator::Remainder if is_power => {
            with_integer(BinaryOperator::BitAnd, to, left, right - 1)
        }
        BinaryOperator::FloorDivide => step!(fields, |_, step, registers| integers::<Integer>(
            step,
            registers,
            i64::checked_div_euclid
        )),
        BinaryOperator::Remainder => step!(fields, |_, step, registers| integers::<Integer>(
            step,
            registers,
            i64::checked_rem_euclid
        )),
        _ => binary::<Integer>(operator, fields),
    }
}

fn binary<Right: Operand>(operator: BinaryOperator, fields: [u32; 4]) -> Step {
    macro_rules! on_numbers {
        ($integers:expr, $floats:expr) => {
            step!(fields, |_, step, registers| arithmetic::<Right>(
                step, registers, $integers, $floats
            ))
        };
    }
    macro_rules! on_integers {
        ($operation:expr) => {
            step!(fields, |_, step, registers| integers::<Right>(step, registers, $operation))
        };
    }
    match operator {
        BinaryOperator::Add => on_numbers!(i64::checked_add, f64::add),
        BinaryOperator::Subtract => on_numbers!(i64::checked_sub, f64::sub),
        BinaryOperator::Multiply => on_numbers!(i64::checked_mul, f64::mul),
        BinaryOperator::Divide => {
            step!(fields, |_, step, registers| divide::<Right>(step, registers))
        }
        BinaryOperator::FloorDivide => on_integers!(small::floor_divide),
        BinaryOperator::Remainder => on_integers!(small::remainder),
        BinaryOperator::BitAnd => on_integers!(|left, right| Some(left & right)),
        BinaryOperator::BitOr => on_integers!(|left, right| Some(left | right)),
        BinaryOperator::BitXor => on_integers!(|left, right| Some(left ^ right)),
        BinaryOperator::ShiftLeft => on_integers!(small::shift_left),
        BinaryOperator::ShiftRight => on_integers!(small::shift_right),
        _ => Test::new(operator, true)
            .map_or_else(general, |test| comparison::<Right, false>(test, fields)),
    }
}

/// A test that jumps when it passes, or else stores whether it does.
fn comparison<Right: Operand, const JUMPS: bool>(test: Test, fields: [u32; 4]) -> Step {
    macro_rules! by_outcomes {
        ($($outcomes:literal)*) => {
            match test.outcomes {
                $($outcomes => step!(fields, |_, step, registers| {
                    let passes = passes::<Right, $outcomes>(step, registers)?;
                    if JUMPS { jump_if(passes) } else { Some(Flow::Store(passes.into())) }
                }),)*
                _ => general(),
            }
        };
    }
    // The six operators, and the negations of the four that a NaN fails.
    by_outcomes!(0b0010 0b1101 0b0001 0b0011 0b0100 0b0110 0b1110 0b1100 0b1011 0b1001)
}
