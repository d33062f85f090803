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
}

impl<'a> Slots<'a> {
    pub fn new(context: &'a Context<'a>) -> Self {
        Slots { context, free: context.free_slot, kept: HashMap::default() }
    }

    pub fn storage(&mut self, declaration: &Declaration<'a>) -> Storage {
        if let Some(slot) = declaration.slot {
            return Storage::Global(slot);
        }
        let is_needed = declaration.captured_at.is_some() || self.context.mode != Mode::Script;
        if declaration.top_level && is_needed {
            return Storage::Global(self.slot(declaration.name));
        }
        match declaration.captured_at {
            Some(time) if declaration.assigned || time < declaration.set_at => Storage::Shared,
            _ => Storage::Local,
        }
    }

    fn slot(&mut self, name: &'a str) -> u32 {
        let mut fresh = || {
            self.free += 1;
            self.free - 1
        };
        if self.context.mode != Mode::Interactive {
            return fresh();
        }
        match self.context.globals.get(name) {
            Some(global) => global.slot,
            None => *self.kept.entry(name).or_insert_with(fresh),
        }
    }
}
