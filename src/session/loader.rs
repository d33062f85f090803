//! Reads, parses and checks a script together with everything that it imports.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use foldhash::HashMap;

use crate::check::{self, Context, Globals, Mode, Resolution};
use crate::diagnostic::wording::shortened;
use crate::diagnostic::{Diagnostic, codes};
use crate::host::Host;
use crate::signature::Signature;
use crate::source::{Source, Span};
use crate::syntax::ast::{Module, StatementKind};
use crate::{builtins, files, limits, stack, syntax};

/// One checked file.
pub struct Unit {
    pub source: Arc<Source>,
    pub path: PathBuf,
    pub module: Module,
    pub resolution: Resolution,
    /// The number of each file that it imports, by the start of the path's span.
    pub imports: HashMap<u32, u32>,
}

/// What an importer needs of a file.
#[derive(Clone)]
pub struct Import {
    number: u32,
    names: Arc<Globals>,
}

pub struct Analysis {
    pub root: Unit,
    /// The files that no earlier input had imported, in the order of their numbers.
    pub imports: Vec<Unit>,
    /// File by file, and within a file in source order.
    pub diagnostics: Vec<Diagnostic>,
    pub(super) exports: Globals,
    pub(super) imported: HashMap<PathBuf, Import>,
    pub(super) free_slot: u32,
}

pub(super) struct Loader<'a> {
    host: &'a mut dyn Host,
    builtins: Vec<&'static Signature>,
    imported: HashMap<PathBuf, Import>,
    /// The canonical paths of the files whose imports are being loaded.
    open: Vec<PathBuf>,
    units: Vec<Unit>,
    diagnostics: Vec<Diagnostic>,
    free_slot: u32,
    first_number: u32,
    lint: bool,
}

/// Reads a script that is within the limit, however it was saved.
pub fn read_script(name: &str, file: impl Read) -> Result<Arc<Source>, Diagnostic> {
    let mut bytes = Vec::new();
    file.take(limits::SCRIPT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(|error| files::unreadable(name, &error))?;
    if bytes.len() > limits::SCRIPT_BYTES {
        return Err(too_large(name));
    }
    Ok(Source::new(name, files::decode(name, bytes)?))
}

fn too_large(name: &str) -> Diagnostic {
    let message =
        format!("`{name}` is past the limit of {} MiB for a script", limits::SCRIPT_BYTES >> 20);
    Diagnostic::error(codes::input::SCRIPT_TOO_LARGE, message)
        .help("keep data in a file of its own, and load it with `read`")
}

impl<'a> Loader<'a> {
    pub fn new(
        host: &'a mut dyn Host,
        imported: HashMap<PathBuf, Import>,
        free_slot: u32,
        first_number: u32,
        lint: bool,
    ) -> Self {
        let builtins = builtins::signatures().collect();
        Loader {
            host,
            builtins,
            imported,
            open: Vec::new(),
            units: Vec::new(),
            diagnostics: Vec::new(),
            free_slot,
            first_number,
            lint,
        }
    }

    pub fn load(
        mut self,
        source: &Arc<Source>,
        path: &Path,
        mode: Mode,
        globals: &Globals,
    ) -> Analysis {
        // Converting from UTF-16 can add half as much again.
        let (root, exports) = if source.text().len() > 2 * limits::SCRIPT_BYTES {
            self.diagnostics.push(too_large(source.name()));
            self.unit(&Source::new(source.name(), ""), path, mode, globals)
        } else {
            self.unit(source, path, mode, globals)
        };
        let sources: HashMap<_, _> =
            self.units.iter().chain([&root]).map(|unit| (unit.source.id(), &unit.source)).collect();
        let attach =
            |diagnostic: Diagnostic| diagnostic.with_sources(|id| sources.get(&id).copied());
        let diagnostics = self.diagnostics.into_iter().map(attach).collect();
        Analysis {
            root,
            imports: self.units,
            diagnostics,
            exports,
            imported: self.imported,
            free_slot: self.free_slot,
        }
    }

    fn unit(
        &mut self,
        source: &Arc<Source>,
        path: &Path,
        mode: Mode,
        globals: &Globals,
    ) -> (Unit, Globals) {
        let syntax::Parsed { module, mut diagnostics } = syntax::parse(source);
        let (mut imports, mut names) = (HashMap::default(), HashMap::default());
        for statement in &module.body.statements {
            let StatementKind::Import { path: written, path_span } = &statement.kind else {
                continue;
            };
            self.open.push(self.host.canonical(path));
            match self.import(&path.parent().unwrap_or(Path::new("")).join(written), *path_span) {
                Ok(import) => {
                    imports.insert(path_span.start, import.number);
                    names.insert(path_span.start, import.names);
                }
                Err(diagnostic) => diagnostics.push(diagnostic),
            }
            self.open.pop();
        }
        let context = Context {
            mode,
            builtins: &self.builtins,
            globals,
            free_slot: self.free_slot,
            imports: &names,
            lint: self.lint,
        };
        let checked = check::check(source, &module, &context);
        self.free_slot = checked.free_slot;
        diagnostics.extend(checked.diagnostics);
        diagnostics.sort_by_key(|diagnostic| diagnostic.span().map(|span| span.start));
        self.diagnostics.extend(diagnostics);
        (
            Unit {
                source: Arc::clone(source),
                path: path.to_owned(),
                module,
                resolution: checked.resolution,
                imports,
            },
            checked.exports,
        )
    }

    fn import(&mut self, path: &Path, span: Span) -> Result<Import, Diagnostic> {
        let canonical = self.host.canonical(path);
        if let Some(import) = self.imported.get(&canonical) {
            return Ok(import.clone());
        }
        let name = path.display().to_string();
        if self.open.contains(&canonical) {
            return Err(Diagnostic::error(
                codes::input::IMPORT_CYCLE,
                format!("`{}` imports itself", shortened(&name)),
            )
            .at(span, "this closes the circle")
            .help("move what the files share into another file, and import that"));
        }
        if self.open.len() > limits::IMPORT_DEPTH {
            return Err(Diagnostic::error(codes::input::IMPORT_CYCLE, "imports go too deep")
                .at(span, format!("the limit is {} files in a row", limits::IMPORT_DEPTH)));
        }
        // To the host `-` is standard input, but here it is a file like any other.
        let file = self.host.open(if name == "-" { Path::new("./-") } else { path });
        let source = file
            .map_err(|error| files::unreadable(&name, &error))
            .and_then(|file| read_script(&name, file));
        let source = source.map_err(|error| match error.span() {
            Some(_) => error.label(span, "imported here"),
            None => error
                .at(span, "imported here")
                .note("the path starts from the folder of the importing file"),
        })?;
        let (unit, names) =
            stack::grow(|| self.unit(&source, path, Mode::Library, &Globals::default()));
        let import =
            Import { number: self.first_number + self.units.len() as u32, names: Arc::new(names) };
        self.units.push(unit);
        self.imported.insert(canonical, import.clone());
        Ok(import)
    }
}
