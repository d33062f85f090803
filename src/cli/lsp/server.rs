//! The server's life: the handshake, each message in its turn, and the end.

use std::io::{self, Write};
use std::sync::mpsc::Receiver;

use lsp_server::{ErrorCode, Message, Notification, Request, Response};
use lsp_types::notification::{self as notified, Notification as Notifies};
use lsp_types::request::{self as requested, Request as Requests};
use lsp_types::{PublishDiagnosticsParams, Uri};
use serde_json::{Value, json};

use super::transport::Incoming;
use super::workspace::{Checked, Workspace};
use super::{completion, diagnostics, requests, tokens};
use crate::cli::console::{CommandResult, Failure};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

struct Server<W> {
    output: W,
    phase: Phase,
    workspace: Workspace,
}

/// A result, or why there is none.
type Answer = Result<Value, (ErrorCode, String)>;

/// Answers until the client says `exit` or goes away. As the protocol asks, that is a failure unless it
/// has said `shutdown`.
pub fn serve(inbox: &Receiver<Incoming>, output: impl Write) -> CommandResult {
    let mut server = Server { output, phase: Phase::Starting, workspace: Workspace::default() };
    server.converse(inbox).map_err(Failure::Output)?;
    if server.phase == Phase::ShutDown { Ok(()) } else { Err(Failure::Status(1)) }
}

impl<W: Write> Server<W> {
    fn converse(&mut self, inbox: &Receiver<Incoming>) -> io::Result<()> {
        loop {
            // A burst of keystrokes is checked once, when it is over.
            let waiting = inbox.try_recv().ok();
            if waiting.is_none() {
                self.publish_diagnostics()?;
            }
            match waiting.or_else(|| inbox.recv().ok()) {
                None => return Ok(()),
                Some(Err(malformed)) => malformed.answer(&mut self.output)?,
                Some(Ok(Message::Request(request))) => self.respond(request)?,
                Some(Ok(Message::Notification(notification))) => {
                    if notification.method == notified::Exit::METHOD {
                        return Ok(());
                    }
                    self.heed(notification)?;
                }
                Some(Ok(Message::Response(_))) => {}
            }
        }
    }

    fn respond(&mut self, Request { id, method, params }: Request) -> io::Result<()> {
        self.publish_diagnostics()?;
        let response = match self.answer(&method, params) {
            Ok(result) => Response::new_ok(id, result),
            Err((code, reason)) => Response::new_err(id, code as i32, reason),
        };
        Message::from(response).write(&mut self.output)
    }

    fn answer(&mut self, method: &str, params: Value) -> Answer {
        use requested::*;
        match (self.phase, method) {
            (Phase::Starting, Initialize::METHOD) => {
                self.phase = Phase::Running;
                Ok(introduction())
            }
            (Phase::Starting, _) => {
                Err((ErrorCode::ServerNotInitialized, "`initialize` must come first".into()))
            }
            (Phase::ShutDown, _) => {
                Err((ErrorCode::InvalidRequest, "the server is shut down".into()))
            }
            (_, Initialize::METHOD) => {
                Err((ErrorCode::InvalidRequest, "the server is already running".into()))
            }
            (_, Shutdown::METHOD) => {
                self.phase = Phase::ShutDown;
                Ok(Value::Null)
            }
            (_, HoverRequest::METHOD) => self.ask::<HoverRequest>(params, requests::hover),
            (_, GotoDefinition::METHOD) => self.ask::<GotoDefinition>(params, requests::definition),
            (_, Completion::METHOD) => self.ask::<Completion>(params, completion::candidates),
            (_, SignatureHelpRequest::METHOD) => {
                self.ask::<SignatureHelpRequest>(params, completion::signature)
            }
            (_, Formatting::METHOD) => self.ask::<Formatting>(params, requests::formatting),
            (_, CodeActionRequest::METHOD) => {
                self.ask::<CodeActionRequest>(params, diagnostics::fixes)
            }
            (_, SemanticTokensFullRequest::METHOD) => {
                self.ask::<SemanticTokensFullRequest>(params, tokens::all)
            }
            _ => Err((ErrorCode::MethodNotFound, format!("unknown method `{method}`"))),
        }
    }

    /// Answers a question about one document. About one that isn't open there is nothing to say.
    fn ask<R: Requests>(
        &mut self,
        params: Value,
        answer: fn(&Checked, R::Params) -> R::Result,
    ) -> Answer {
        let invalid = |error: serde_json::Error| (ErrorCode::InvalidParams, error.to_string());
        let uri: Uri =
            serde_json::from_value(params["textDocument"]["uri"].clone()).map_err(invalid)?;
        let params = serde_json::from_value(params).map_err(invalid)?;
        Ok(json!(self.workspace.checked(&uri).map(|checked| answer(checked, params))))
    }

    /// A notification has no answer, so one that is unknown or malformed is passed over.
    fn heed(&mut self, notification: Notification) -> io::Result<()> {
        use notified::*;
        if self.phase != Phase::Running {
            return Ok(());
        }
        let lsp_server::Notification { method, params } = notification;
        match method.as_str() {
            DidOpenTextDocument::METHOD => {
                if let Some(opened) = parse::<DidOpenTextDocument>(params) {
                    self.workspace.open(opened.text_document);
                }
            }
            DidChangeTextDocument::METHOD => {
                if let Some(changed) = parse::<DidChangeTextDocument>(params) {
                    self.workspace.change(&changed.text_document, changed.content_changes);
                }
            }
            DidCloseTextDocument::METHOD => {
                if let Some(closed) = parse::<DidCloseTextDocument>(params) {
                    let uri = closed.text_document.uri;
                    self.workspace.close(&uri);
                    publish(
                        PublishDiagnosticsParams::new(uri, Vec::new(), None),
                        &mut self.output,
                    )?;
                }
            }
            DidSaveTextDocument::METHOD | DidChangeWatchedFiles::METHOD => {
                self.workspace.forget_importers();
            }
            _ => {}
        }
        Ok(())
    }

    fn publish_diagnostics(&mut self) -> io::Result<()> {
        for checked in self.workspace.check_changed() {
            publish(diagnostics::all(checked), &mut self.output)?;
        }
        Ok(())
    }
}

fn parse<N: Notifies>(params: Value) -> Option<N::Params> {
    serde_json::from_value(params).ok()
}

fn publish(diagnostics: PublishDiagnosticsParams, output: &mut impl Write) -> io::Result<()> {
    let method = notified::PublishDiagnostics::METHOD.to_owned();
    Message::from(Notification::new(method, diagnostics)).write(output)
}

/// The answer to `initialize`.
fn introduction() -> Value {
    json!({
        "serverInfo": {"name": "qs", "version": env!("CARGO_PKG_VERSION")},
        "capabilities": {
            "positionEncoding": "utf-16",
            "textDocumentSync": {
                "openClose": true,
                "change": lsp_types::TextDocumentSyncKind::INCREMENTAL,
                "save": true,
            },
            "codeActionProvider": {"codeActionKinds": ["quickfix"]},
            "completionProvider": {"triggerCharacters": ["."]},
            "definitionProvider": true,
            "documentFormattingProvider": true,
            "hoverProvider": true,
            "semanticTokensProvider": {"legend": tokens::legend(), "full": true},
            "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
        },
    })
}
