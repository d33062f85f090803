//! An import starts from the folder of its file, so it must change when the file does.

use std::fs;
use std::path::Path;

use super::edits::Edits;
use crate::cli::repl::input::escaped;
use crate::session::loader::Unit;
use crate::syntax::ast::StatementKind;

pub fn rewrite(unit: &Unit, folder: &Path, edits: &mut Edits) {
    let real = |path: &Path| fs::canonicalize(Path::new(".").join(path)).ok();
    let origin = real(unit.path.parent().unwrap_or(Path::new("")));
    let Some((origin, folder)) = origin.zip(real(folder)).filter(|(from, to)| from != to) else {
        return;
    };
    // A path that climbs keeps working when the whole project moves.
    let climbs = folder.ancestors().take_while(|ancestor| !origin.starts_with(ancestor)).count();
    let shared = folder.ancestors().nth(climbs).filter(|shared| shared.parent().is_some());
    let start = match shared.and_then(|shared| origin.strip_prefix(shared).ok()) {
        Some(descent) => Path::new(&"../".repeat(climbs)).join(descent),
        None => origin,
    };
    for statement in &unit.module.body.statements {
        if let StatementKind::Import { path, path_span } = &statement.kind {
            edits.replace(
                path_span.range(),
                format!("\"{}\"", escaped(&start.join(path).to_string_lossy())),
            );
        }
    }
}
