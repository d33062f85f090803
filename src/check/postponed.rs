//! Errors about unknown names. They wait to the end, since another mistake may explain them.

use std::ops::Range;

use foldhash::HashMap;

use super::unknown::missing_let;
use crate::diagnostic::Diagnostic;
use crate::diagnostic::wording::shortened;
use crate::source::Span;

/// How many names one pass may compare for all its suggestions, so that it stays linear.
const COMPARISONS: usize = 1_000_000;

#[derive(Default)]
pub(super) struct Unknowns<'a> {
    /// Each with the offset before which a declaration would have served it.
    pub errors: Vec<(&'a str, u32, Diagnostic)>,
    /// Names that faulty text may have meant to declare, and the offset of that text.
    pub excused: HashMap<&'a str, u32>,
    all_excused: bool,
    /// For each name that lacks its `let` inside a block: that error's index, and the text after the block.
    pub confined: HashMap<&'a str, (usize, Range<u32>)>,
    /// What an interactive input assigns to at its top level.
    pub foreseen: HashMap<&'a str, Span>,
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

    /// Whether the name may have been meant to be the script's own.
    pub fn is_in_doubt(&self, name: &str) -> bool {
        self.all_excused || self.excused.contains_key(name)
    }

    pub fn into_diagnostics(self) -> impl Iterator<Item = Diagnostic> {
        let stands = move |name, offset| {
            !self.all_excused && self.excused.get(name).is_none_or(|&excuse| excuse >= offset)
        };
        let errors = self.errors.into_iter();
        errors.filter_map(move |(name, offset, error)| stands(name, offset).then_some(error))
    }

    /// A name that is also needed after its block can't get its `let` inside.
    pub fn note_use(&mut self, name: &str, used: Span) {
        if let Some((index, after)) = self.confined.get(name)
            && after.contains(&used.start)
            && let Some((_, _, error)) = self.errors.get_mut(*index)
            && let Some(assigned) = error.span()
        {
            *error = missing_let(name, assigned)
                .label(used, "needed here, after that block")
                .help(format!("write `let {} = nil` before the block", shortened(name)));
            self.confined.remove(name);
        }
    }

    /// Whether there is time left to compare a name with this many others.
    pub fn may_compare(&mut self, candidates: usize) -> bool {
        self.comparisons += candidates;
        self.comparisons <= COMPARISONS
    }
}
