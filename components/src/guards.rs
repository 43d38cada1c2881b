//! What keeps data and secrets safe, in any cloud.

use utils::program::Expr;
use utils::{Options, ToExpr};

/// Leaves `protect` unset rather than false, so that one given to an enclosing component still reaches the child.
pub(crate) fn protected_if(keeps_data: bool) -> Options {
    if keeps_data { Options::new().protect(true) } else { Options::new() }
}

/// Whether any part of a value is secret config, or is marked secret. What only a provider or another stack
/// makes secret cannot be seen from here.
pub(crate) fn has_secret(value: impl ToExpr) -> bool {
    value.to_expr().walk().any(Expr::is_marked_secret)
}
