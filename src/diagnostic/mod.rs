//! Errors, warnings and notes as plain data, and their rendering for people and for tools.

pub(crate) mod codes;
mod excerpt;
mod render;
pub(crate) mod wording;

use std::fmt;
use std::sync::Arc;

use crate::source::{Position, Source, SourceId, Span};
pub(crate) use codes::Code;

/// How serious a diagnostic is. Only errors stop a script.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The script or input is wrong.
    Error,
    /// It runs, but probably not as its author meant.
    Warning,
    /// Something worth knowing.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "note",
        })
    }
}

/// The text that a diagnostic is about.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Location {
    /// The name of the script or input.
    pub file: String,
    /// Its first character.
    pub start: Position,
    /// One past its last character.
    pub end: Position,
}

/// One message about a script or an input. `Display` renders it with the source, without colour.
#[derive(Clone, Debug)]
pub struct Diagnostic(Box<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    severity: Severity,
    code: &'static Code,
    message: String,
    primary: Option<Label>,
    secondary: Vec<Label>,
    help: Option<String>,
    notes: Vec<String>,
    fix: Option<Fix>,
    sources: Vec<Arc<Source>>,
}

/// A marked piece of source and the words beside it.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub span: Span,
    pub message: String,
}

/// An edit that mends the fault, for an editor to offer.
#[derive(Clone, Debug)]
pub(crate) struct Fix {
    pub span: Span,
    pub replacement: String,
}

impl Diagnostic {
    /// Whether this is an error, a warning or a note.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// The stable code, such as `E201`, that `qs explain` describes.
    pub fn code(&self) -> &'static str {
        self.0.code.id
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to write instead.
    pub fn advice(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Where the fault lies, unless it concerns no text, like a missing file.
    pub fn location(&self) -> Option<Location> {
        let span = self.span()?;
        let source = self.source(span.source)?;
        let range = span.range();
        Some(Location {
            file: source.name().to_owned(),
            start: source.position(range.start),
            end: source.position(range.end),
        })
    }

    /// The message with its marked source, ending in a line break.
    pub fn render(&self, color: bool) -> String {
        render::for_people(self, color)
    }

    /// The one-line object that `qs check --format json` prints.
    pub fn to_json(&self) -> String {
        render::as_json(self)
    }

    pub(crate) fn new(severity: Severity, code: &'static Code, message: impl Into<String>) -> Self {
        Diagnostic(Box::new(Parts {
            severity,
            code,
            message: message.into(),
            primary: None,
            secondary: Vec::new(),
            help: None,
            notes: Vec::new(),
            fix: None,
            sources: Vec::new(),
        }))
    }

    pub(crate) fn error(code: &'static Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Error, code, message)
    }

    pub(crate) fn warning(code: &'static Code, message: impl Into<String>) -> Self {
        Self::new(Severity::Warning, code, message)
    }

    /// Marks the fault itself.
    pub(crate) fn at(mut self, span: Span, message: impl Into<String>) -> Self {
        self.0.primary = Some(Label { span, message: message.into() });
        self
    }

    /// Marks a place that helps to understand the fault.
    pub(crate) fn label(mut self, span: Span, message: impl Into<String>) -> Self {
        self.0.secondary.push(Label { span, message: message.into() });
        self
    }

    /// Says what to write instead. It may have several lines.
    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Adds background. It may have several lines.
    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.0.notes.push(note.into());
        self
    }

    /// Offers editors the edit that the help describes.
    pub(crate) fn fix(mut self, span: Span, replacement: impl Into<String>) -> Self {
        self.0.fix = Some(Fix { span, replacement: replacement.into() });
        self
    }

    /// Keeps a source that the labels point into. Labels without their source aren't drawn.
    pub(crate) fn with_source(mut self, source: &Arc<Source>) -> Self {
        if self.source(source.id()).is_none() {
            self.0.sources.push(Arc::clone(source));
        }
        self
    }

    /// Keeps each source that a label points into and that `find` knows.
    pub(crate) fn with_sources<'a>(
        self,
        find: impl Fn(SourceId) -> Option<&'a Arc<Source>>,
    ) -> Self {
        let sources: Vec<_> = self.labels().filter_map(|label| find(label.span.source)).collect();
        sources.into_iter().fold(self, Diagnostic::with_source)
    }

    pub(crate) fn is_error(&self) -> bool {
        self.0.severity == Severity::Error
    }

    pub(crate) fn span(&self) -> Option<Span> {
        self.0.primary.as_ref().map(|label| label.span)
    }

    /// Every label, the primary one first.
    pub(crate) fn labels(&self) -> impl Iterator<Item = &Label> {
        self.0.primary.iter().chain(&self.0.secondary)
    }

    pub(crate) fn suggested_fix(&self) -> Option<&Fix> {
        self.0.fix.as_ref()
    }

    pub(crate) fn source(&self, id: SourceId) -> Option<&Arc<Source>> {
        self.0.sources.iter().find(|source| source.id() == id)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.render(false).trim_end())
    }
}

impl std::error::Error for Diagnostic {}
