//! Answers found the plain way, by running every input.

use quadscript::quat::{Opcode, Program};

/// The outputs for any input, allowed or not. Variables that the program lacks keep their values.
pub fn run(program: &Program, inputs: &[u8]) -> Vec<u8> {
    let mut values = inputs.to_vec();
    for instruction in program.instructions() {
        let (left, z) = (values[instruction.y as usize], instruction.z);
        values[instruction.x as usize] = match instruction.opcode {
            Opcode::AddV => (left + values[z as usize]) % 4,
            Opcode::XorV => left ^ values[z as usize],
            Opcode::AddC => (left + z as u8) % 4,
            Opcode::XorC => left ^ z as u8,
        };
    }
    values
}

/// Every input that avoids the forbidden values.
pub fn inputs(forbidden: &[Option<u8>]) -> Vec<Vec<u8>> {
    forbidden.iter().fold(vec![vec![]], |prefixes, &bad| {
        let allowed = (0..4).filter(|&value| Some(value) != bad);
        allowed
            .flat_map(|value| prefixes.iter().map(move |prefix| [prefix, &[value][..]].concat()))
            .collect()
    })
}

/// The outputs for every allowed input.
pub fn outputs(program: &Program) -> Vec<Vec<u8>> {
    inputs(program.forbidden()).iter().map(|input| run(program, input)).collect()
}

/// For each variable, the sum of its outputs.
pub fn sums(program: &Program) -> Vec<u64> {
    let outputs = outputs(program);
    (0..program.variables())
        .map(|variable| outputs.iter().map(|output| u64::from(output[variable])).sum())
        .collect()
}
