//! What keeps data and secrets safe, in any cloud.

use utils::program::Expr;
use utils::{Options, Result, Stack, ToExpr};

/// What a stack must not lose.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Keeping {
    /// Whether deleting a store is refused: the config key `keepData`.
    pub(crate) data: bool,
    /// Whether a way back outlives a delete: the config key `keepBackups`. In a protected environment it does not
    /// follow `keepData`, because lifting that is the step before every destroy.
    pub(crate) backups: bool,
}

// Each option is left unset rather than false, so that one given to the component still reaches the child.
impl Keeping {
    #[track_caller]
    pub(crate) fn of(stack: &mut Stack) -> Result<Self> {
        let data = stack.keeps_data()?;
        Ok(Self { data, backups: stack.config_or("keepBackups", data || stack.is_protected())? })
    }

    /// Protects a store.
    pub(crate) fn protect(self, options: Options) -> Options {
        if self.data { options.protect(true) } else { options }
    }

    /// Leaves a resource in the cloud when it is deleted.
    pub(crate) fn retain(self, options: Options) -> Options {
        if self.backups { options.retain_on_delete(true) } else { options }
    }

    pub(crate) fn protected(self) -> Options {
        self.protect(Options::new())
    }

    pub(crate) fn retained(self) -> Options {
        self.retain(Options::new())
    }

    /// For a store of which the cloud keeps no copy, and for the key to a copy.
    pub(crate) fn protected_and_retained(self) -> Options {
        self.retain(self.protected())
    }

    /// Retains a resource that was added earlier, because deleting it would take a retained one with it.
    #[cfg(feature = "azure")]
    pub(crate) fn retain_holder(self, stack: &mut Stack, holder: impl AsRef<utils::ResourceRef>) {
        if let Some(holder) = stack.declared_mut(holder.as_ref().logical_name()) {
            holder.retain_on_delete |= self.backups;
        }
    }

    /// How many days backups or logs last. Fewer days would delete the older ones, so where backups are kept a
    /// smaller size does not get fewer.
    pub(crate) fn days(self, by_size: u32, longest: u32) -> u32 {
        if self.backups { longest } else { by_size }
    }
}

/// Whether any part of a value is secret config, or is marked secret. What only a provider or another stack
/// makes secret cannot be seen from here; `Output::plain` refuses that once it is known.
pub(crate) fn has_secret(value: impl ToExpr) -> bool {
    value.to_expr().walk().any(Expr::is_marked_secret)
}
