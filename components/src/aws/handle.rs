//! What creating a component gives.

use std::ops::Deref;

use utils::ResourceRef;

/// A component of this stack. It can be waited for and waived, and it dereferences to the same `…Ref` that
/// other stacks read, so code takes either.
#[derive(Debug, Clone)]
pub struct Handle<T> {
    component: ResourceRef,
    reference: T,
}

impl<T: Clone> Handle<T> {
    pub(super) fn new(component: &ResourceRef, reference: T) -> Self {
        Self { component: component.clone(), reference }
    }

    /// Its outputs, for [`Stack::export`](utils::Stack::export).
    pub fn reference(&self) -> T {
        self.reference.clone()
    }
}

impl<T> Deref for Handle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.reference
    }
}

impl<T> AsRef<ResourceRef> for Handle<T> {
    fn as_ref(&self) -> &ResourceRef {
        &self.component
    }
}
