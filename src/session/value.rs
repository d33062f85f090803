//! A value of the language, as an embedding program sees it.

use std::fmt;

use dashu_int::IBig;

use crate::eval;
use crate::fractal::Fractal;
use crate::quat::Program;
use crate::sudoku::Sudoku;

/// A value from a [`Session`](super::Session). Each accessor gives `None` for a value of another type.
///
/// `Debug` writes it on one line as it looks inside a list, cut short if it is huge. For the text that a
/// script would show, run `str(value)`.
#[derive(Clone)]
pub struct Value(pub(crate) eval::Value);

impl Value {
    /// What the built-in `type` gives.
    pub fn type_name(&self) -> &'static str {
        self.0.type_name()
    }

    /// Whether it is `nil`.
    pub fn is_nil(&self) -> bool {
        self.0.is_nil()
    }

    /// A boolean.
    pub fn to_bool(&self) -> Option<bool> {
        self.0.as_bool()
    }

    /// An integer of any size.
    pub fn to_integer(&self) -> Option<IBig> {
        self.0.to_integer()
    }

    /// A float, or the float nearest to an integer.
    pub fn to_float(&self) -> Option<f64> {
        self.0.to_float()
    }

    /// A string.
    pub fn as_str(&self) -> Option<&str> {
        self.0.as_str()
    }

    /// The items that a list has now.
    pub fn to_list(&self) -> Option<Vec<Value>> {
        let eval::Value::List(list) = &self.0 else { return None };
        Some(list.items().iter().cloned().map(Value).collect())
    }

    /// The keys and values that a map has now, in its order.
    pub fn to_map(&self) -> Option<Vec<(Value, Value)>> {
        let eval::Value::Map(map) = &self.0 else { return None };
        Some(map.entries().map(|[key, value]| (Value(key), Value(value))).collect())
    }

    /// A fractal.
    pub fn as_fractal(&self) -> Option<&Fractal> {
        if let eval::Value::Fractal(fractal) = &self.0 { Some(fractal) } else { None }
    }

    /// A program.
    pub fn as_program(&self) -> Option<&Program> {
        if let eval::Value::Program(program) = &self.0 { Some(program) } else { None }
    }

    /// A sudoku.
    pub fn as_sudoku(&self) -> Option<&Sudoku> {
        if let eval::Value::Sudoku(puzzle) = &self.0 { Some(&puzzle.sudoku) } else { None }
    }
}

impl fmt::Debug for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&eval::beginning(&self.0, 1 << 16, None))
    }
}
