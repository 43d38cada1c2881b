//! What a command was asked to do.

use std::collections::BTreeMap;

/// The flags that decide what a run does.
#[derive(Debug, Clone, Default)]
pub struct Request {
    pub only_changed: bool,
    pub release: Release,
    pub allowed: Allowed,
}

#[derive(Debug, Clone, Default)]
pub struct Release {
    pub params: BTreeMap<String, String>,
    /// Each is `RESOURCE` or `STACK:RESOURCE`.
    pub replace: Vec<String>,
}

/// The guards that the user has lifted.
#[derive(Debug, Clone, Default)]
pub struct Allowed {
    /// Each is `STACK`, `STACK:RESOURCE`, or `*` for everything.
    pub destructive: Vec<String>,
    pub supersede: bool,
    pub take_over: bool,
    pub despite_orphans: bool,
    /// Readers that no delete waits for.
    pub despite_readers: Vec<String>,
}
