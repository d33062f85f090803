//! Completion, and the signature of the call that is being typed.

use lsp_types::{
    CompletionItem, CompletionItemKind, CompletionList, CompletionParams, CompletionResponse,
    ParameterInformation, ParameterLabel, SignatureHelp, SignatureHelpParams, SignatureInformation,
    TextEdit,
};

use super::workspace::Checked;
use crate::tools::completion::{Candidate, Hint, Kind, complete, hint};
use crate::tools::navigation::imported_names;

pub fn candidates(checked: &Checked, params: CompletionParams) -> Option<CompletionResponse> {
    let offset = checked.positions.offset(params.text_document_position.position);
    let found =
        complete(checked.analysis.root.source.text(), offset, &imported_names(&checked.analysis));
    // The list holds only what begins with the word so far, so a shorter word needs a new one.
    let is_incomplete = !found.range.is_empty();
    let range = checked.positions.range(found.range);
    let items =
        found.candidates.into_iter().map(|Candidate { text, kind, detail }| CompletionItem {
            kind: Some(item_kind(kind)),
            detail: Some(detail).filter(|detail| !detail.is_empty()),
            sort_text: Some(format!("{}{text}", kind as u8)),
            text_edit: Some(TextEdit::new(range, text.clone()).into()),
            label: text,
            ..Default::default()
        });
    Some(CompletionList { is_incomplete, items: items.collect() }.into())
}

pub fn signature(checked: &Checked, params: SignatureHelpParams) -> Option<SignatureHelp> {
    let offset = checked.positions.offset(params.text_document_position_params.position);
    let known = imported_names(&checked.analysis);
    let (label, active) = match hint(checked.analysis.root.source.text(), offset, &known)? {
        Hint::Signature { label, active } => (label, active),
        Hint::Operands { remaining, meaning } => {
            (format!("{}  # {meaning}", remaining.trim()), None)
        }
    };
    let units = |offset: usize| label[..offset].encode_utf16().count() as u32;
    // An editor marks only the active parameter, so it is told of no other.
    let parameters = active.map(|active| {
        let label = ParameterLabel::LabelOffsets([units(active.start), units(active.end)]);
        vec![ParameterInformation { label, documentation: None }]
    });
    let active_parameter = parameters.is_some().then_some(0);
    let signature =
        SignatureInformation { label, documentation: None, parameters, active_parameter };
    Some(SignatureHelp { signatures: vec![signature], active_signature: Some(0), active_parameter })
}

fn item_kind(kind: Kind) -> CompletionItemKind {
    match kind {
        Kind::Argument => CompletionItemKind::FIELD,
        Kind::Instruction => CompletionItemKind::OPERATOR,
        Kind::Variable => CompletionItemKind::VARIABLE,
        Kind::Function | Kind::Builtin => CompletionItemKind::FUNCTION,
        Kind::Method => CompletionItemKind::METHOD,
        Kind::Keyword => CompletionItemKind::KEYWORD,
    }
}
