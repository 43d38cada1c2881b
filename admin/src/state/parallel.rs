//! Independent pieces of work, a few at a time.

pub(crate) use engine::parallel::each;

/// Engines mostly wait for a cloud, so this is well above a core count. Each can hold a provider of 500 MB.
pub const DEFAULT_JOBS: usize = 8;
