//! Rules that most teams want over every stack.

use utils::Rule;

/// Every rule of this module.
pub fn standard() -> Vec<Rule> {
    Vec::new()
}
