//! `x += more` for strings, lists and programs. They grow where they are if nothing else can see them, so a
//! loop of such steps takes linear time.

use std::cell::RefCell;
use std::rc::Rc;

use super::code::{Op, Register};
use super::operators::{self, index};
use super::{Machine, Result, Value};
use crate::syntax::ast::BinaryOperator;

impl Machine<'_> {
    /// Adds register `more` to register `sum`.
    pub(super) fn add_onto(&mut self, sum: Register, more: Register) -> Result<()> {
        let mut value = self.place(sum).take();
        // The variable or item that the next operation overwrites doesn't count as seeing it.
        let store = self.runtime.code.ops[self.pc + 1];
        let is_home = self.stored_by(store, sum).is_some_and(|old| is_same(&old, &value));
        if is_home {
            self.store_early(store, Value::Nil)?;
        }
        let outcome = self.add_to(&mut value, more);
        if is_home {
            self.store_early(store, value.clone())?;
        }
        self.set(sum, value);
        outcome
    }

    fn add_to(&self, value: &mut Value, more: Register) -> Result<()> {
        if !operators::add_in_place(value, self.get(more))? {
            *value = operators::binary(
                BinaryOperator::Add,
                value,
                self.get(more),
                &self.runtime.progress,
            )?;
        }
        Ok(())
    }

    /// What `store` is about to replace by register `sum`.
    fn stored_by(&self, store: Op, sum: Register) -> Option<Value> {
        match store {
            Op::Move { to, from } if from == sum => Some(self.get(to).clone()),
            Op::SetGlobal { slot, from, .. } if from == sum => {
                Some(self.runtime.globals[slot as usize].clone())
            }
            Op::SetIndex { target, index, from } if from == sum => match self.get(target) {
                Value::Map(map) => map.get(self.get(index)).ok()?,
                target @ Value::List(list) => {
                    list.get(index::place(target, self.get(index), list.len()).ok()?)
                }
                _ => None,
            },
            Op::SetCell { from, .. } | Op::SetCapturedCell { from, .. } if from == sum => {
                Some(self.cell_of(store)?.borrow().clone())
            }
            _ => None,
        }
    }

    fn store_early(&mut self, store: Op, value: Value) -> Result<()> {
        match store {
            Op::Move { to, .. } => self.set(to, value),
            Op::SetGlobal { slot, .. } => self.runtime.globals[slot as usize] = value,
            Op::SetIndex { target, index, .. } => {
                index::set(self.get(target), self.get(index), value)?
            }
            _ => drop(self.cell_of(store).map(|cell| cell.replace(value))),
        }
        Ok(())
    }

    fn cell_of(&self, store: Op) -> Option<&RefCell<Value>> {
        let holder = match (store, self.get(0)) {
            (Op::SetCell { cell, .. }, _) => self.get(cell),
            (Op::SetCapturedCell { index, .. }, Value::Function(closure)) => {
                &closure.captures[index as usize]
            }
            _ => return None,
        };
        if let Value::Cell(cell) = holder { Some(cell) } else { None }
    }
}

fn is_same(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::String(left), Value::String(right)) => Rc::ptr_eq(left, right),
        (Value::List(left), Value::List(right)) => Rc::ptr_eq(left, right),
        (Value::Program(left), Value::Program(right)) => Rc::ptr_eq(left, right),
        _ => false,
    }
}
