//! The inner loop. It runs the common cases of the common operations, and can't fail.
//!
//! At anything else (an overflow, a string, an error, Ctrl-C) it stops before the operation has had any
//! effect, and `general` runs that operation from the start.

use super::code::{Op, Test};
use super::machine::{Frame, Machine};
use super::operators::small;
use super::value::{Float, Value};
use crate::limits;

impl Machine<'_> {
    /// Runs until an operation needs the general path, or else until a function returns to Rust, which
    /// gives `true`.
    #[inline(never)]
    pub(super) fn run_fast(&mut self) -> bool {
        let ops = self.runtime.code.ops.as_slice();
        let constants = self.runtime.code.constants.as_slice();
        let globals = self.runtime.globals.as_mut_slice();
        let progress = &self.runtime.progress;
        let frames = &mut self.frames;
        let stack = self.stack.as_mut_slice();
        let (mut pc, mut base) = (self.pc, self.base);
        let mut registers = &mut stack[base..];

        let returned = 'run: loop {
            macro_rules! leave {
                () => {{
                    std::hint::cold_path();
                    break 'run false;
                }};
            }
            macro_rules! get {
                ($register:expr) => {
                    &registers[$register as usize]
                };
            }
            macro_rules! set {
                ($register:expr, $value:expr) => {{
                    let value = $value;
                    registers[$register as usize].set(value)
                }};
            }
            macro_rules! or_leave {
                ($option:expr) => {
                    match $option {
                        Some(value) => value,
                        None => leave!(),
                    }
                };
            }
            macro_rules! payload {
                ($variant:ident, $value:expr) => {
                    match $value {
                        Value::$variant(payload) => payload,
                        _ => leave!(),
                    }
                };
            }
            macro_rules! jump {
                ($offset:expr) => {{
                    if progress.check().is_err() {
                        leave!();
                    }
                    pc = pc.wrapping_add_signed($offset as isize);
                    continue;
                }};
            }
            macro_rules! arithmetic {
                ($to:expr, $left:expr, $right:expr, $integers:expr, $floats:expr) => {{
                    let (left, right) = ($left, $right);
                    if let (&Value::Integer(left), &Value::Integer(right)) = (left, right) {
                        set!($to, Value::Integer(or_leave!($integers(left, right))))
                    } else {
                        let (left, right) = or_leave!(floats(left, right));
                        set!($to, Value::Float(Float::new($floats(left, right))))
                    }
                }};
            }
            macro_rules! with_integer {
                ($to:expr, $left:expr, $right:expr, $integers:expr, $floats:expr) => {
                    if let &Value::Integer(left) = get!($left) {
                        set!($to, Value::Integer(or_leave!($integers(left, i64::from($right)))))
                    } else {
                        set!(
                            $to,
                            Value::from($floats(
                                payload!(Float, get!($left)).get(),
                                f64::from($right)
                            ))
                        )
                    }
                };
            }
            macro_rules! integers {
                ($to:expr, $left:expr, $operation:expr) => {
                    set!(
                        $to,
                        Value::Integer(or_leave!($operation(*payload!(Integer, get!($left)))))
                    )
                };
            }
            macro_rules! read {
                ($variable:expr) => {
                    match $variable {
                        Value::Unset => leave!(),
                        value => copy(value),
                    }
                };
            }
            macro_rules! write {
                ($variable:expr, $declares:expr, $from:expr) => {
                    match $variable {
                        Value::Unset if !$declares => leave!(),
                        variable => variable.set(copy(get!($from))),
                    }
                };
            }
            macro_rules! add_to {
                ($variable:expr, $from:expr) => {
                    match ($variable, get!($from)) {
                        (Value::Integer(sum), Value::Integer(more)) => {
                            *sum = or_leave!(sum.checked_add(*more))
                        }
                        (Value::Float(sum), Value::Float(more)) => {
                            *sum = Float::new(sum.get() + more.get())
                        }
                        _ => leave!(),
                    }
                };
            }
            macro_rules! capture {
                ($index:expr) => {
                    &payload!(Function, get!(0)).captures[$index as usize]
                };
            }
            macro_rules! call {
                ($entry:expr, $callee:expr, $count:expr) => {{
                    let (entry, callee) = ($entry, $callee as usize);
                    let fits = entry.parameters == $count
                        && callee + entry.registers as usize <= registers.len();
                    if !fits || frames.len() >= limits::CALL_DEPTH || progress.check().is_err() {
                        leave!();
                    }
                    frames.push(Frame { pc: pc as u32, base: base as u32, from_rust: false });
                    (pc, base) = (entry.start as usize, base + callee);
                    registers = &mut registers[callee..];
                    continue;
                }};
            }

            match ops[pc] {
                Op::Move { to, from } => set!(to, copy(get!(from))),
                Op::Nil { to } => set!(to, Value::Nil),
                Op::Boolean { to, value } => set!(to, Value::from(value)),
                Op::Integer { to, value } => set!(to, Value::Integer(value)),
                Op::Float { to, value } => set!(to, Value::Float(value)),
                Op::Constant { to, index } => set!(to, constants[index as usize].clone()),

                Op::GetGlobal { to, slot } => set!(to, read!(&globals[slot as usize])),
                Op::SetGlobal { declares, slot, from } => {
                    write!(&mut globals[slot as usize], declares, from)
                }
                Op::GetCell { to, cell } => set!(to, read!(&*payload!(Cell, get!(cell)).borrow())),
                Op::SetCell { declares, cell, from } => {
                    write!(&mut *payload!(Cell, get!(cell)).borrow_mut(), declares, from);
                }
                Op::GetCapture { to, index } => set!(to, copy(capture!(index))),
                Op::GetCapturedCell { to, index } => {
                    set!(to, read!(&*payload!(Cell, capture!(index)).borrow()))
                }
                Op::SetCapturedCell { index, from } => {
                    write!(&mut *payload!(Cell, capture!(index)).borrow_mut(), false, from);
                }
                Op::AddToGlobal { slot, from } => add_to!(&mut globals[slot as usize], from),
                Op::AddToCell { cell, from } => {
                    add_to!(&mut *payload!(Cell, get!(cell)).borrow_mut(), from)
                }

                Op::Add { to, left, right } => {
                    arithmetic!(to, get!(left), get!(right), i64::checked_add, add)
                }
                Op::Subtract { to, left, right } => {
                    arithmetic!(to, get!(left), get!(right), i64::checked_sub, subtract)
                }
                Op::Multiply { to, left, right } => {
                    arithmetic!(to, get!(left), get!(right), i64::checked_mul, multiply)
                }
                Op::Divide { to, left, right } => {
                    set!(to, or_leave!(divide(get!(left), get!(right))))
                }
                Op::FloorDivide { to, left, right } => {
                    let right = *payload!(Integer, get!(right));
                    integers!(to, left, |left| small::floor_divide(left, right));
                }
                Op::Remainder { to, left, right } => {
                    let right = *payload!(Integer, get!(right));
                    integers!(to, left, |left| small::remainder(left, right));
                }
                Op::Binary { operator, to, left, right } => {
                    let right = *payload!(Integer, get!(right));
                    integers!(to, left, |left| small::bitwise(operator, left, right));
                }
                Op::AddInteger { to, left, right } => {
                    with_integer!(to, left, right, i64::checked_add, add)
                }
                Op::SubtractInteger { to, left, right } => {
                    with_integer!(to, left, right, i64::checked_sub, subtract)
                }
                Op::MultiplyInteger { to, left, right } => {
                    with_integer!(to, left, right, i64::checked_mul, multiply)
                }
                Op::IntegerMultiply { to, left, right } => {
                    with_integer!(to, right, left, i64::checked_mul, multiply)
                }
                Op::FloorDivideInteger { to, left, right } => {
                    integers!(to, left, |left: i64| left.checked_div_euclid(right.into()));
                }
                Op::RemainderInteger { to, left, right } => {
                    integers!(to, left, |left: i64| left.checked_rem_euclid(right.into()));
                }
                Op::FloorDividePower { to, left, bits } => {
                    integers!(to, left, |left: i64| Some(left >> bits))
                }
                Op::RemainderPower { to, left, bits } => {
                    integers!(to, left, |left: i64| Some(left & ((1 << bits) - 1)))
                }
                Op::BinaryInteger { operator, to, left, right } => {
                    integers!(to, left, |left| small::bitwise(operator, left, right.into()));
                }
                Op::Negate { to, from } => match *get!(from) {
                    Value::Float(number) => set!(to, Value::from(-number.get())),
                    _ => integers!(to, from, i64::checked_neg),
                },
                Op::Compare { test, to, left, right } => {
                    set!(to, Value::from(or_leave!(passes(test, get!(left), get!(right)))));
                }
                Op::CompareInteger { test, to, left, right } => {
                    set!(to, Value::from(or_leave!(passes_integer(test, get!(left), right))));
                }

                Op::Jump { offset } => jump!(offset),
                Op::JumpIf { when, condition, offset } => {
                    if or_leave!(get!(condition).as_bool()) == when {
                        jump!(offset);
                    }
                }
                Op::JumpIfCompare { test, left, right, offset } => {
                    if or_leave!(passes(test, get!(left), get!(right))) {
                        jump!(offset);
                    }
                }
                Op::JumpIfCompareInteger { test, left, right, offset } => {
                    if or_leave!(passes_integer(test, get!(left), right)) {
                        jump!(offset);
                    }
                }
                Op::JumpIfSet { parameter, offset } => {
                    if !matches!(get!(parameter), Value::Unset) {
                        jump!(offset);
                    }
                }
                Op::StartRangeWalk { exclusive, state } => {
                    let (start, end) =
                        (*payload!(Integer, get!(state)), *payload!(Integer, get!(state + 1)));
                    set!(
                        state + 1,
                        Value::Integer(
                            or_leave!(end.checked_add(i64::from(!exclusive))).max(start)
                        )
                    );
                    set!(state + 2, Value::Integer(1));
                }
                Op::Walk { state, item, offset } => {
                    if progress.check().is_err() {
                        leave!();
                    }
                    let next = match &mut registers[state as usize..state as usize + 3] {
                        [Value::Integer(next), Value::Integer(end), Value::Integer(step)] => (next
                            != end)
                            .then(|| Value::Integer(std::mem::replace(next, *next + *step))),
                        [Value::List(list), Value::Integer(index), _] => {
                            list.items().get(*index as usize).map(copy).inspect(|_| *index += 1)
                        }
                        _ => leave!(),
                    };
                    if let Some(next) = next {
                        set!(item, next);
                        pc = pc.wrapping_add_signed(offset as isize);
                        continue;
                    }
                }

                Op::Call { callee, count } => {
                    call!(payload!(Function, get!(callee)).entry, callee, count)
                }
                Op::CallGlobal { callee, count, slot } => {
                    let entry = payload!(Function, &globals[slot as usize]).entry;
                    if entry.needs_itself {
                        set!(callee, globals[slot as usize].clone());
                    }
                    call!(entry, callee, count);
                }
                Op::Return { from, live } => {
                    let result = registers[from as usize].take();
                    for register in &mut registers[..live as usize] {
                        if !register.is_plain() {
                            register.set(Value::Nil);
                        }
                    }
                    set!(0, result);
                    let frame = or_leave!(frames.pop());
                    (pc, base) = (frame.pc as usize, frame.base as usize);
                    if frame.from_rust {
                        break true;
                    }
                    registers = &mut stack[base..];
                }
                Op::Length { to, first, .. } => {
                    set!(to, Value::Integer(payload!(List, get!(first)).len() as i64))
                }
                Op::Push { to, first, .. } => {
                    let [list, item] = &mut registers[first as usize..first as usize + 2] else {
                        leave!()
                    };
                    let mut items = payload!(List, list).items_mut();
                    if items.len() == items.capacity() {
                        leave!();
                    }
                    items.push(item.take());
                    drop(items);
                    set!(to, Value::Nil);
                }

                Op::Index { to, target, index } => {
                    let index = *payload!(Integer, get!(index)) as usize;
                    set!(to, or_leave!(payload!(List, get!(target)).items().get(index).map(copy)));
                }
                Op::SetIndex { target, index, from } => {
                    let index = *payload!(Integer, get!(index)) as usize;
                    or_leave!(payload!(List, get!(target)).items_mut().get_mut(index))
                        .set(copy(get!(from)));
                }
                _ => leave!(),
            }
            pc += 1;
        };
        (self.pc, self.base) = (pc, base);
        returned
    }
}

/// `clone`, without its jump table for the most common value.
#[inline(always)]
fn copy(value: &Value) -> Value {
    if let &Value::Integer(number) = value { Value::Integer(number) } else { value.clone() }
}

/// Two numbers of which at least one is a float.
#[inline(always)]
fn floats(left: &Value, right: &Value) -> Option<(f64, f64)> {
    if let (Value::Float(left), Value::Float(right)) = (left, right) {
        return Some((left.get(), right.get()));
    }
    Some((exact_float(left)?, exact_float(right)?))
}

/// A number that loses nothing as a float.
#[inline(always)]
fn exact_float(value: &Value) -> Option<f64> {
    match *value {
        Value::Float(number) => Some(number.get()),
        Value::Integer(number) if number.unsigned_abs() <= 1 << f64::MANTISSA_DIGITS => {
            Some(number as f64)
        }
        _ => None,
    }
}

#[inline(always)]
fn add(left: f64, right: f64) -> f64 {
    left + right
}

#[inline(always)]
fn subtract(left: f64, right: f64) -> f64 {
    left - right
}

#[inline(always)]
fn multiply(left: f64, right: f64) -> f64 {
    left * right
}

#[inline(always)]
fn divide(left: &Value, right: &Value) -> Option<Value> {
    floats(left, right)
        .filter(|&(_, right)| right != 0.0)
        .map(|(left, right)| Value::from(left / right))
}

#[inline(always)]
fn passes(test: Test, left: &Value, right: &Value) -> Option<bool> {
    if let (Value::Integer(left), Value::Integer(right)) = (left, right) {
        return Some(test.passes(Some(left.cmp(right))));
    }
    floats(left, right).map(|(left, right)| test.passes(left.partial_cmp(&right)))
}

#[inline(always)]
fn passes_integer(test: Test, left: &Value, right: i32) -> Option<bool> {
    match left {
        Value::Integer(left) => Some(test.passes(Some(left.cmp(&right.into())))),
        Value::Float(left) => Some(test.passes(left.get().partial_cmp(&right.into()))),
        _ => None,
    }
}
