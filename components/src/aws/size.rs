//! One setting for how much an environment spends.

/// How large and how redundant a component is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Size {
    /// The cheapest that works, with no redundancy: for development.
    #[default]
    Small,
    /// The topology of `Large` on the machines of `Small`: for staging.
    Medium,
    /// Survives the loss of a zone, and keeps logs and backups longer: for production.
    Large,
}

impl Size {
    pub(super) fn is_redundant(self) -> bool {
        self != Self::Small
    }

    pub(super) fn pick<T>(self, usual: T, large: T) -> T {
        if self == Self::Large { large } else { usual }
    }
}
