//! Hover, go to definition and formatting.

use lsp_types::{
    DocumentFormattingParams, GotoDefinitionParams, GotoDefinitionResponse, Hover, HoverContents,
    HoverParams, MarkupContent, MarkupKind, TextEdit,
};

use super::workspace::Checked;
use crate::tools::{format, navigation};

pub fn hover(checked: &Checked, params: HoverParams) -> Option<Hover> {
    let offset = checked.positions.offset(params.text_document_position_params.position);
    let (range, value) = navigation::describe(&checked.analysis, offset)?;
    Some(Hover {
        contents: HoverContents::Markup(MarkupContent { kind: MarkupKind::Markdown, value }),
        range: Some(checked.positions.range(range)),
    })
}

pub fn definition(
    checked: &Checked,
    params: GotoDefinitionParams,
) -> Option<GotoDefinitionResponse> {
    let offset = checked.positions.offset(params.text_document_position_params.position);
    let span = navigation::definition(&checked.analysis, offset)?;
    checked.location(span).map(GotoDefinitionResponse::Scalar)
}

/// One edit, from the first line that changes to the last, so that the rest keeps its marks and folds.
/// A document with syntax errors is left alone.
pub fn formatting(checked: &Checked, _: DocumentFormattingParams) -> Option<Vec<TextEdit>> {
    let source = &checked.analysis.root.source;
    let (old, new) = (source.text(), format::format(source).ok()?);
    if old == new {
        return Some(Vec::new());
    }
    let start = common_length(old.split_inclusive('\n'), new.split_inclusive('\n'));
    let (old_rest, new_rest) =
        (old[start..].split_inclusive('\n'), new[start..].split_inclusive('\n'));
    let kept = common_length(old_rest.rev(), new_rest.rev());
    let range = checked.positions.range(start..old.len() - kept);
    Some(vec![TextEdit::new(range, new[start..new.len() - kept].to_owned())])
}

/// The bytes in the lines with which both begin.
fn common_length<'a>(
    old: impl Iterator<Item = &'a str>,
    new: impl Iterator<Item = &'a str>,
) -> usize {
    old.zip(new).take_while(|(old, new)| old == new).map(|(line, _)| line.len()).sum()
}
