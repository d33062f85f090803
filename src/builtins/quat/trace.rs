//! The table that `trace` shows.

use std::iter;

use super::reading;
use crate::eval::value::List;
use crate::eval::{Machine, Result};
use crate::quat::{Instruction, Program};

const FIRST_ROW: &str = "start";

pub fn trace(machine: &mut Machine, program: &Program, inputs: &List) -> Result<()> {
    let mut values = reading::inputs(program, inputs)?;
    let width = program.instructions().iter().map(text_width).fold(FIRST_ROW.len(), usize::max);
    let heads: String = (0..values.len()).map(|variable| format!("  v{variable}")).collect();
    machine.write(&format!("{:width$}{heads}\n", ""))?;
    machine.write(&row(format!("{FIRST_ROW:width$}"), &values, None))?;
    for instruction in program.instructions() {
        machine.runtime.progress.check()?;
        instruction.execute(&mut values);
        let title = format!("{:width$}", instruction.to_string());
        machine.write(&row(title, &values, Some(instruction.x as usize)))?;
    }
    Ok(())
}

/// A line of the table. Each value stands under the last digit of its variable's number.
fn row(mut line: String, values: &[u8], written: Option<usize>) -> String {
    line.push(' ');
    for (variable, &value) in values.iter().enumerate() {
        let [open, close] = if written == Some(variable) { ['[', ']'] } else { [' '; 2] };
        line.extend(iter::repeat_n(' ', digits(variable)));
        line.extend([open, char::from(b'0' + value), close]);
    }
    line.truncate(line.trim_end().len());
    line + "\n"
}

/// Formatting ten million instructions only to measure them would keep Ctrl-C waiting.
fn text_width(&Instruction { opcode, x, y, z }: &Instruction) -> usize {
    opcode.name().len()
        + [x, y, z].map(|operand| 1 + digits(operand as usize)).iter().sum::<usize>()
}

fn digits(number: usize) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}
