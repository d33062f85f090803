//! Decides where each variable is kept, once all its uses are known.

use foldhash::HashMap;

use super::scopes::Declaration;
use super::{Context, Mode, Storage};

/// Hands out the session's slots.
pub(super) struct Slots<'a> {
    context: &'a Context<'a>,
    pub free: u32,
    /// The slots of an interactive input's new names, which their later declarations share.
    kept: HashMap<&'a str, u32>,
    /// Where the last top-level function of each name is defined.
    functions: HashMap<&'a str, u32>,
}

impl<'a> Slots<'a> {
    pub fn new(context: &'a Context<'a>, declarations: &[Declaration<'a>]) -> Self {
        let own = declarations.iter().filter(|own| own.top_level && own.slot.is_none());
        let functions = own.filter(|own| own.parameters.is_some());
        let functions = functions.map(|function| (function.name, function.span.start)).collect();
        Slots { context, free: context.free_slot, kept: HashMap::default(), functions }
    }

    pub fn storage(&mut self, declaration: &Declaration<'a>) -> Storage {
        if let Some(slot) = declaration.slot {
            return Storage::Global(slot);
        }
        let is_needed = declaration.captured_at.is_some() || self.context.mode != Mode::Script;
        if declaration.top_level && is_needed {
            return Storage::Global(self.slot(declaration));
        }
        match declaration.captured_at {
            Some(time) if declaration.assigned || time < declaration.set_at => Storage::Shared,
            _ => Storage::Local,
        }
    }

    fn slot(&mut self, declaration: &Declaration<'a>) -> u32 {
        let name = declaration.name;
        let mut fresh = || {
            self.free += 1;
            self.free - 1
        };
        // A function is created before anything runs, so what it hides can't share its slot.
        let is_hidden = self.functions.get(name).is_some_and(|&at| declaration.span.start < at);
        if self.context.mode != Mode::Interactive || is_hidden {
            return fresh();
        }
        match self.context.globals.get(name) {
            Some(global) => global.slot,
            None => *self.kept.entry(name).or_insert_with(fresh),
        }
    }
}
