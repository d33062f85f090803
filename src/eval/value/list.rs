//! Lists.

use std::cell::{Ref, RefCell, RefMut};

use super::Value;
use super::release::release;

/// No borrow of it may be held while script code runs, since that code can change the list.
pub struct List(RefCell<Vec<Value>>);

impl List {
    pub fn new(items: Vec<Value>) -> List {
        List(RefCell::new(items))
    }

    #[inline(always)]
    pub fn items(&self) -> Ref<'_, Vec<Value>> {
        self.0.borrow()
    }

    #[inline(always)]
    pub fn items_mut(&self) -> RefMut<'_, Vec<Value>> {
        self.0.borrow_mut()
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.items().len()
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Option<Value> {
        self.items().get(index).cloned()
    }
}

impl Drop for List {
    fn drop(&mut self) {
        release(std::mem::take(self.0.get_mut()));
    }
}
