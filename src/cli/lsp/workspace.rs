//! The documents that the editor has open, and what checking each of them found.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use lsp_types::{
    Location, TextDocumentContentChangeEvent, TextDocumentItem, Uri,
    VersionedTextDocumentIdentifier,
};

use super::positions::Positions;
use super::uris;
use crate::check::Mode;
use crate::host::Host;
use crate::session::Session;
use crate::session::loader::Analysis;
use crate::source::{Source, SourceId, Span};
use crate::syntax::ast::StatementKind;

/// By the text of each URI.
#[derive(Default)]
pub struct Workspace(BTreeMap<String, Document>);

struct Document {
    item: TextDocumentItem,
    /// Missing since the last change that may concern it.
    checked: Option<Checked>,
}

/// One version of a document, with everything that it imports.
pub struct Checked {
    pub uri: Uri,
    pub version: i32,
    pub analysis: Analysis,
    pub positions: Positions,
    imports: BTreeMap<SourceId, (Uri, Positions)>,
}

impl Workspace {
    pub fn open(&mut self, item: TextDocumentItem) {
        self.0.insert(item.uri.to_string(), Document { item, checked: None });
        self.forget_importers();
    }

    pub fn change(
        &mut self,
        id: &VersionedTextDocumentIdentifier,
        changes: Vec<TextDocumentContentChangeEvent>,
    ) {
        let Some(Document { item, checked }) = self.0.get_mut(id.uri.as_str()) else { return };
        for change in changes {
            let bytes = change.range.map(|range| Positions::new(&item.text).bytes(range));
            item.text.replace_range(bytes.unwrap_or(0..item.text.len()), &change.text);
        }
        (item.version, *checked) = (id.version, None);
        self.forget_importers();
    }

    pub fn close(&mut self, uri: &Uri) {
        self.0.remove(uri.as_str());
        self.forget_importers();
    }

    /// Some file has changed, so whatever imports any must be checked again.
    pub fn forget_importers(&mut self) {
        for document in self.0.values_mut() {
            document.checked.take_if(|checked| {
                let mut statements = checked.analysis.root.module.body.statements.iter();
                statements.any(|statement| matches!(statement.kind, StatementKind::Import { .. }))
            });
        }
    }

    /// Checks the documents that need it, and gives those.
    pub fn check_changed(&mut self) -> impl Iterator<Item = &Checked> {
        let changed = self.0.iter().filter(|(_, document)| document.checked.is_none());
        let mut results: BTreeMap<String, Checked> =
            changed.map(|(key, document)| (key.clone(), self.check(&document.item))).collect();
        self.0.iter_mut().filter_map(move |(key, document)| {
            Some(&*document.checked.insert(results.remove(key)?))
        })
    }

    pub fn checked(&self, uri: &Uri) -> Option<&Checked> {
        self.0.get(uri.as_str())?.checked.as_ref()
    }

    fn check(&self, item: &TextDocumentItem) -> Checked {
        let open = self.0.values().map(|document| &document.item);
        let open = open.filter_map(|item| Some((canonical(&uris::to_path(&item.uri)?), item)));
        let mut session = Session::new(Files { open: open.collect(), sink: io::sink() });
        let path = uris::to_path(&item.uri).unwrap_or_default();
        let source = Source::new(path.display().to_string(), item.text.as_str());
        let analysis = session.analyze(&source, &path, Mode::Script, true);
        let imports = analysis.imports.iter().filter_map(|unit| {
            let path = canonical(&unit.path);
            let open = session.host().open.get(&path).map(|item| item.uri.clone());
            let uri = open.or_else(|| uris::from_path(&path))?;
            Some((unit.source.id(), (uri, Positions::new(unit.source.text()))))
        });
        let (imports, positions) = (imports.collect(), Positions::new(&item.text));
        Checked { uri: item.uri.clone(), version: item.version, analysis, positions, imports }
    }
}

impl Checked {
    pub fn owns(&self, span: Span) -> bool {
        span.source == self.analysis.root.source.id()
    }

    /// A span of the document or of one of its imports.
    pub fn location(&self, span: Span) -> Option<Location> {
        if self.owns(span) {
            return Some(Location::new(self.uri.clone(), self.positions.range(span.range())));
        }
        let (uri, positions) = self.imports.get(&span.source)?;
        Some(Location::new(uri.clone(), positions.range(span.range())))
    }
}

/// Files as the user sees them: the editor's text where one is open, and else what is saved.
struct Files<'a> {
    open: BTreeMap<PathBuf, &'a TextDocumentItem>,
    sink: io::Sink,
}

impl Host for Files<'_> {
    fn output(&mut self) -> &mut dyn Write {
        &mut self.sink
    }

    fn open(&mut self, path: &Path) -> io::Result<Box<dyn Read>> {
        if let Some(item) = self.open.get(&canonical(path)) {
            return Ok(Box::new(Cursor::new(item.text.clone())));
        }
        // Reading a pipe or a device might never end, or take the editor's own messages.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        Ok(Box::new(File::open(path)?))
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        canonical(path)
    }
}

/// Also for a new file that is not saved yet.
fn canonical(path: &Path) -> PathBuf {
    let in_folder = || Some(fs::canonicalize(path.parent()?).ok()?.join(path.file_name()?));
    fs::canonicalize(path).ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}
