//! What the word at a place in a script means: where it is declared, and what there is to say about it.

mod describe;
mod roles;

use std::ops::Range;

use foldhash::HashMap;

use crate::check::{Meaning, outline};
use crate::quat::Opcode;
use crate::session::loader::{Analysis, Unit};
use crate::signature::Types;
use crate::source::Span;
use crate::syntax::ast::{Function, StatementKind};
use crate::tools::completion::Known;
use crate::tools::highlight::{Class, classify};
pub use describe::describe;
pub use roles::{Role, roles};

/// What a piece of a script stands for.
enum Subject<'a> {
    /// A name, with the place of its declaration.
    Declared(&'a Unit, Span),
    Builtin(&'a str),
    Instruction(Opcode),
    ProgramVariable(u32),
    Keyword(&'a str),
    File(&'a Unit),
}

/// Where the name at `offset` is declared. For an import's path, that file's start.
pub fn definition(analysis: &Analysis, offset: usize) -> Option<Span> {
    match subject_at(analysis, offset)?.1 {
        Subject::Declared(_, span) => Some(span),
        Subject::File(unit) => Some(unit.source.span(0..0)),
        _ => None,
    }
}

/// The span of the path in each of a file's imports that could be read, and the number of that file.
fn imports(unit: &Unit) -> impl Iterator<Item = (Span, usize)> {
    unit.module.body.statements.iter().filter_map(|statement| match &statement.kind {
        StatementKind::Import { path_span, .. } => {
            Some((*path_span, *unit.imports.get(&path_span.start)? as usize))
        }
        _ => None,
    })
}

/// For each imported file, the path in the script's own `import` that first leads to it.
pub fn import_origins(analysis: &Analysis) -> Vec<Option<Span>> {
    let mut origins = vec![None; analysis.imports.len()];
    for (path, number) in imports(&analysis.root) {
        let mut reached = vec![number];
        while let Some(number) = reached.pop() {
            if origins[number].is_none() {
                origins[number] = Some(path);
                reached.extend(imports(&analysis.imports[number]).map(|(_, number)| number));
            }
        }
    }
    origins
}

/// The names that the script's imports bring in, for completion.
pub fn imported_names(analysis: &Analysis) -> Vec<Known> {
    let statements = analysis.imports.iter().flat_map(|unit| &unit.module.body.statements);
    let functions: HashMap<Span, &Function> = statements
        .filter_map(|statement| match &statement.kind {
            StatementKind::Function { name, function } => Some((name.span, &**function)),
            _ => None,
        })
        .collect();
    let variables = analysis.root.resolution.variables.iter();
    let imported = variables.filter(|variable| variable.span.source != analysis.root.source.id());
    let known = imported.map(|variable| {
        let parameters = functions.get(&variable.span).map(|function| outline(function).collect());
        let types = if parameters.is_some() { Types::FUNCTION } else { Types::ANY };
        Known { name: variable.name.clone(), types, parameters }
    });
    known.collect()
}

/// The word that a cursor at `offset` is on or just after, and what it stands for.
fn subject_at(analysis: &Analysis, offset: usize) -> Option<(Range<usize>, Subject<'_>)> {
    let root = &analysis.root;
    if let Some((path, number)) = imports(root).find(|(path, _)| path.range().contains(&offset)) {
        return Some((path.range(), Subject::File(&analysis.imports[number])));
    }
    let pieces = classify(root.source.text());
    let begun = pieces.partition_point(|(range, _)| range.start <= offset);
    let touching = pieces[..begun].iter().rev().take_while(|(range, _)| range.end >= offset);
    touching
        .filter_map(|(range, class)| {
            Some((range.clone(), subject(analysis, range.clone(), *class)?))
        })
        .next()
}

fn subject(analysis: &Analysis, range: Range<usize>, class: Class) -> Option<Subject<'_>> {
    let root = &analysis.root;
    let word = &root.source.text()[range.clone()];
    match class {
        Class::Method => Some(Subject::Builtin(word)),
        Class::Keyword => Some(Subject::Keyword(word)),
        Class::Instruction => {
            Some(Opcode::from_name(word).map_or(Subject::Keyword(word), Subject::Instruction))
        }
        Class::Name | Class::Function => match root.resolution.meaning(root.source.span(range))? {
            Meaning::Builtin => Some(Subject::Builtin(word)),
            Meaning::ProgramVariable(number) => Some(Subject::ProgramVariable(number)),
            Meaning::Wildcard => None,
            Meaning::Variable(id) => {
                let span = root.resolution.variable(id).span;
                let mut units = std::iter::once(root).chain(&analysis.imports);
                Some(Subject::Declared(units.find(|unit| unit.source.id() == span.source)?, span))
            }
        },
        _ => None,
    }
}
