//! Programs for the base-4 machine, and exact answers about all their inputs.
//!
//! ```
//! use quadscript::quat::{Instruction, Opcode, Program};
//!
//! let instructions = vec![
//!     Instruction { opcode: Opcode::AddV, x: 0, y: 1, z: 0 },
//!     Instruction { opcode: Opcode::XorV, x: 1, y: 1, z: 0 },
//! ];
//! let program = Program::new(2, instructions, vec![Some(2), Some(3)])?;
//! assert_eq!(program.run(&[3, 2])?, [1, 3]);
//! assert_eq!(program.checksum(), [1, 0]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checksum;
mod error;
mod instruction;
mod program;

pub use checksum::Checksum;
pub use error::{ProgramError, ValuesError};
pub use instruction::{Instruction, Opcode};
pub use program::Program;
