//! Diagnostics in the protocol's form, and their fixes as code actions.

use foldhash::{HashMap, HashSet};
use lsp_types::{
    CodeAction, CodeActionKind, CodeActionOrCommand, CodeActionParams,
    DiagnosticRelatedInformation, DiagnosticSeverity, NumberOrString, PublishDiagnosticsParams,
    TextEdit, WorkspaceEdit,
};

use super::workspace::Checked;
use crate::diagnostic::wording::{printable, shortened};
use crate::diagnostic::{Diagnostic, Fix, Severity};
use crate::source::Span;
use crate::tools::navigation::import_origins;

/// More than this many at each keystroke would slow the editor, and help nobody.
const MOST_DIAGNOSTICS: usize = 1_000;

/// The document's own diagnostics, and at each `import` the first error that it brings in.
pub fn all(checked: &Checked) -> PublishDiagnosticsParams {
    let analysis = &checked.analysis;
    let sources = analysis.imports.iter().map(|unit| unit.source.id());
    let origins: HashMap<_, _> = sources.zip(import_origins(analysis)).collect();
    let mut faulty_imports = HashSet::default();
    let diagnostics = analysis.diagnostics.iter().filter_map(|diagnostic| {
        if let Some(span) = own_span(checked, diagnostic) {
            return Some(converted(checked, diagnostic, span));
        }
        let import = diagnostic.labels().find_map(|label| *origins.get(&label.span.source)?)?;
        let is_first_error = diagnostic.is_error() && faulty_imports.insert(import);
        is_first_error.then(|| converted(checked, diagnostic, import))
    });
    let diagnostics = diagnostics.take(MOST_DIAGNOSTICS).collect();
    PublishDiagnosticsParams::new(checked.uri.clone(), diagnostics, Some(checked.version))
}

/// The fixes of the diagnostics on the lines of a selection.
pub fn fixes(checked: &Checked, params: CodeActionParams) -> Option<Vec<CodeActionOrCommand>> {
    if params.context.only.is_some_and(|kinds| !kinds.contains(&CodeActionKind::QUICKFIX)) {
        return Some(Vec::new());
    }
    let actions = checked.analysis.diagnostics.iter().filter_map(|diagnostic| {
        let fix = diagnostic.suggested_fix().filter(|fix| checked.owns(fix.span))?;
        let span = own_span(checked, diagnostic)?;
        let range = checked.positions.range(span.range());
        let is_selected =
            range.start.line <= params.range.end.line && params.range.start.line <= range.end.line;
        is_selected.then(|| action(checked, converted(checked, diagnostic, span), fix).into())
    });
    Some(actions.take(MOST_DIAGNOSTICS).collect())
}

/// Where the document itself is at fault. A diagnostic with no place is put at its start.
fn own_span(checked: &Checked, diagnostic: &Diagnostic) -> Option<Span> {
    if diagnostic.span().is_none() {
        return Some(checked.analysis.root.source.span(0..0));
    }
    diagnostic.labels().map(|label| label.span).find(|&span| checked.owns(span))
}

fn converted(checked: &Checked, diagnostic: &Diagnostic, span: Span) -> lsp_types::Diagnostic {
    let mut message = diagnostic.message().to_owned();
    if let Some(place) = diagnostic.location().filter(|_| diagnostic.span() != Some(span)) {
        message = format!("in {}, line {}: {message}", place.file, place.start.line);
    }
    if let Some(help) = diagnostic.advice() {
        message = format!("{message}\nhelp: {help}");
    }
    let related = diagnostic.labels().filter(|label| label.span != span).filter_map(|label| {
        let (location, message) = (checked.location(label.span)?, printable(&label.message));
        Some(DiagnosticRelatedInformation { location, message })
    });
    lsp_types::Diagnostic {
        range: checked.positions.range(span.range()),
        severity: Some(match diagnostic.severity() {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Note => DiagnosticSeverity::INFORMATION,
        }),
        code: Some(NumberOrString::String(diagnostic.code().to_owned())),
        source: Some("qs".to_owned()),
        message: printable(&message),
        related_information: Some(related.collect::<Vec<_>>()).filter(|all| !all.is_empty()),
        ..Default::default()
    }
}

fn action(checked: &Checked, diagnostic: lsp_types::Diagnostic, fix: &Fix) -> CodeAction {
    let quoted = |text: &str| {
        let words: Vec<&str> = text.split_whitespace().collect();
        if words.is_empty() {
            "the space".to_owned()
        } else {
            format!("`{}`", printable(&shortened(&words.join(" "))))
        }
    };
    let old = checked.analysis.root.source.slice(fix.span);
    let title = match (old, fix.replacement.as_str()) {
        ("", new) => format!("Insert {}", quoted(new)),
        (old, "") => format!("Remove {}", quoted(old)),
        (old, new) => format!("Change {} to {}", quoted(old), quoted(new)),
    };
    let edit = TextEdit::new(checked.positions.range(fix.span.range()), fix.replacement.clone());
    CodeAction {
        title,
        kind: Some(CodeActionKind::QUICKFIX),
        diagnostics: Some(vec![diagnostic]),
        edit: Some(WorkspaceEdit::new([(checked.uri.clone(), vec![edit])].into())),
        is_preferred: Some(true),
        ..Default::default()
    }
}
