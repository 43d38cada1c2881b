//! Closures as data. The Rust closure runs once, on a reference that stands for any item of a list.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{Expr, Function, Source};

/// Starts the name of an item while its closure runs. One that still has it afterwards has left its closure.
const OPEN: char = '#';

impl Expr {
    /// `function` of this list, with what `body` makes of an item under the key `part`.
    pub(crate) fn for_each(&self, function: Function, part: &str, body: impl FnOnce(Self) -> Self) -> Self {
        static OPENED: AtomicU64 = AtomicU64::new(0);
        let open = Source::Item(format!("{OPEN}{}", OPENED.fetch_add(1, Ordering::Relaxed)));
        let mut body = body(Self::reference(open.clone()));
        // Unlike any name inside it, and the same in every run.
        let name = match body.closure_depth() {
            0 => "item".to_owned(),
            depth => format!("item{}", depth + 1),
        };
        body.rename_source(&open, &Source::Item(name.clone()));
        let parts = [("each", Self::String(name)), ("in", self.clone()), (part, body)];
        Self::apply(function, Self::Map(parts.map(|(key, value)| (key.to_owned(), value)).into()))
    }

    pub(crate) fn uses_an_item_outside_its_closure(&self) -> bool {
        self.references().any(|it| matches!(&it.source, Source::Item(name) if name.starts_with(OPEN)))
    }

    fn closure_depth(&self) -> usize {
        match self {
            Self::List(items) => items.iter().map(Self::closure_depth).max().unwrap_or_default(),
            Self::Map(map) => map.values().map(Self::closure_depth).max().unwrap_or_default(),
            Self::Apply(Function::Map | Function::Filter | Function::Find, parts) => {
                parts.closure_depth() + 1
            }
            Self::Apply(_, argument) => argument.closure_depth(),
            _ => 0,
        }
    }

    fn rename_source(&mut self, old: &Source, new: &Source) {
        match self {
            Self::List(items) => items.iter_mut().for_each(|item| item.rename_source(old, new)),
            Self::Map(map) => map.values_mut().for_each(|value| value.rename_source(old, new)),
            Self::Apply(_, argument) => argument.rename_source(old, new),
            Self::Ref(reference) if reference.source == *old => reference.source = new.clone(),
            _ => {}
        }
    }
}
