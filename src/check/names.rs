//! Uses of names, and what to say about one that means nothing.

use foldhash::HashMap;

use super::checker::Checker;
use super::{Meaning, Mode, VariableId};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::codes::check as codes;
use crate::diagnostic::wording::{closest, shortened};
use crate::source::Span;
use crate::syntax::ast::{Block, ExpressionKind, Name, StatementKind};

/// How many names one pass may compare for all its suggestions, so that it stays linear.
const COMPARISONS: usize = 1_000_000;
const LONGEST_SUGGESTION: usize = 256;

/// Errors about unknown names. They wait to the end, since another mistake may explain them.
#[derive(Default)]
pub(super) struct Unknowns<'a> {
    /// Each with the offset before which a declaration would have served it.
    errors: Vec<(&'a str, u32, Diagnostic)>,
    /// Names that faulty text may have meant to declare, and the offset of that text.
    excused: HashMap<&'a str, u32>,
    all_excused: bool,
    /// What an interactive input assigns to at its top level.
    foreseen: HashMap<&'a str, Span>,
    comparisons: usize,
}

impl<'a> Unknowns<'a> {
    /// An import failed, and any name may have been in it.
    pub fn excuse_all(&mut self) {
        self.all_excused = true;
    }

    /// Text that didn't parse may have declared any of its words.
    pub fn excuse_words(&mut self, text: &'a str) {
        let words = text.split(|character| !unicode_ident::is_xid_continue(character));
        self.excused.extend(words.map(|word| (word, 0)));
    }

    pub fn into_diagnostics(self) -> impl Iterator<Item = Diagnostic> {
        let stands = move |name, offset| {
            !self.all_excused && self.excused.get(name).is_none_or(|&excuse| excuse >= offset)
        };
        let errors = self.errors.into_iter();
        errors.filter_map(move |(name, offset, error)| stands(name, offset).then_some(error))
    }
}

impl<'a> Checker<'a> {
    /// Lets the functions of an interactive input use the names that it declares by assigning.
    pub fn foresee_assignments(&mut self, body: &'a Block) {
        for statement in &body.statements {
            if let StatementKind::Assign { target, operator: None, .. } = &statement.kind
                && let ExpressionKind::Name(name) = &target.kind
            {
                self.unknowns.foreseen.entry(name).or_insert(target.span);
            }
        }
    }

    pub fn read(&mut self, name: &'a str, span: Span) {
        if !self.resolve(name, span) {
            self.unknown(name, span);
        }
    }

    pub fn read_callee(&mut self, name: &'a str, span: Span) {
        if self.resolve(name, span) {
            return;
        }
        if self.context.mode != Mode::Interactive || !self.scopes.in_function() {
            return self.unknown(name, span);
        }
        let message = format!("`{}` is not defined yet", shortened(name));
        let warning = Diagnostic::warning(codes::NOT_DEFINED_YET, message)
            .at(span, "this call fails until it is");
        let warning = match self.similar_name(name) {
            Some(similar) => did_you_mean(warning, span, similar),
            None => warning.help(format!("define it with `fn {}(...) {{ }}`", shortened(name))),
        };
        self.report(warning);
        let id = self.scopes.declare_in_session(name, span);
        self.record(span, Meaning::Variable(id));
    }

    /// `name += value` and the like.
    pub fn update(&mut self, name: &'a str, span: Span) {
        match self.variable(name, span) {
            Some(id) => self.scopes.get_mut(id).assigned = true,
            None => self.unknown(name, span),
        }
    }

    /// `name = value`, where the name is all or part of `target`.
    pub fn assign(&mut self, name: &'a str, span: Span, target: Span) {
        if name == "_" {
            return self.record(span, Meaning::Wildcard);
        }
        if let Some(id) = self.variable(name, span) {
            self.scopes.get_mut(id).assigned = true;
        } else if self.context.mode == Mode::Interactive && !self.scopes.in_function() {
            let id = self.scopes.declare_in_session(name, span);
            self.scopes.get_mut(id).assigned = true;
            self.record(span, Meaning::Variable(id));
        } else {
            self.undeclared_target(name, span, target);
        }
    }

    pub fn method_name(&mut self, name: &'a Name) {
        if !self.builtins.contains_key(&*name.text) {
            let message = format!("there is no built-in `{}`", shortened(&name.text));
            self.report(Diagnostic::error(codes::UNKNOWN_METHOD, message).at(name.span, "unknown"));
        }
    }

    /// Records what a name means, if anything.
    fn resolve(&mut self, name: &'a str, span: Span) -> bool {
        if self.variable(name, span).is_some() {
            return true;
        }
        let is_builtin = self.builtins.contains_key(name);
        if is_builtin {
            self.record(span, Meaning::Builtin);
        }
        is_builtin
    }

    fn variable(&mut self, name: &'a str, span: Span) -> Option<VariableId> {
        let id = self.scopes.find(name).or_else(|| {
            let assignment = self.unknowns.foreseen.get(name).filter(|_| self.scopes.in_function());
            Some(self.scopes.declare_in_session(name, *assignment?))
        })?;
        self.scopes.use_variable(id);
        self.record(span, Meaning::Variable(id));
        Some(id)
    }

    fn unknown(&mut self, name: &'a str, span: Span) {
        let shown = shortened(name);
        let error = Diagnostic::error(codes::UNKNOWN_NAME, format!("unknown name `{shown}`"))
            .at(span, "not declared");
        let error = if let Some(later) = self.scopes.declared_later(name) {
            Diagnostic::error(codes::USED_TOO_EARLY, format!("`{shown}` is used before its `let`"))
                .at(span, "used here")
                .label(later, "declared only here")
                .help(format!("give `{shown}` a value with `let` before this line"))
        } else if let Some(ended) = self.scopes.declared_in_ended_block(name) {
            error.label(ended, "this one ends with its block")
        } else if let Some(similar) = self.similar_name(name) {
            did_you_mean(error, span, similar)
        } else {
            error.help(format!("declare it first: `let {shown} = ...`"))
        };
        let offset = if self.scopes.in_function() { u32::MAX } else { span.start };
        self.unknowns.errors.push((name, offset, error));
    }

    fn undeclared_target(&mut self, name: &'a str, span: Span, target: Span) {
        let message = format!("`{}` is assigned to, but never declared", shortened(name));
        let error = Diagnostic::error(codes::MISSING_LET, message)
            .at(span, "not declared")
            .help(format!("write `let {} = ...`", shortened(self.source.slice(target))))
            .fix(target.part(0..0), "let ");
        self.unknowns.errors.push((name, span.start, error));
        self.unknowns.excused.entry(name).or_insert(span.start);
    }

    /// The variable or built-in that `name` may be a misspelling of.
    fn similar_name(&mut self, name: &str) -> Option<&'a str> {
        self.unknowns.comparisons += self.scopes.name_count() + self.context.builtins.len();
        if self.unknowns.comparisons > COMPARISONS {
            return None;
        }
        let variables = self.scopes.names().filter(|name| name.len() <= LONGEST_SUGGESTION);
        closest(name, variables.chain(self.context.builtins.iter().map(|entry| entry.name)))
    }
}

pub(super) fn did_you_mean(diagnostic: Diagnostic, span: Span, similar: &str) -> Diagnostic {
    diagnostic.help(format!("did you mean `{similar}`?")).fix(span, similar)
}
