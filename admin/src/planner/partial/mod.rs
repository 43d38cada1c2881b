//! `--target` and `--skip`: deploying or refreshing only a part of a stack.
//!
//! The engine is always given `--target`, which every supported version has. The resources that it leaves alone are
//! the *untouched* ones. The marker lists them, so that each goes on counting as a user of whatever it used before.

mod behind;
mod choosing;
mod foreign;
mod layout;
mod naming;
mod part;
mod reduced;
mod targets;

pub(crate) use foreign::check_foreign_steps;
pub(crate) use naming::{
    is_left_out, is_partial, refresh_beyond_the_part, to_refresh, unknown_names_to_refresh, with_lists_split,
};
pub(crate) use part::Part;
use utils::Problem;

use super::deployed::Deployed;
use super::facts::Facts;

/// What is wrong with the words of a preview or a deploy.
pub(crate) fn unfit_words(facts: &Facts, deployed: &Deployed) -> Vec<Problem> {
    // The preview that wrote a plan file has checked the names, and an earlier run of it may have deleted one since.
    if facts.plan_file.is_some() {
        return Vec::new();
    }
    let refusals = foreign::refusals(facts, deployed);
    if refusals.is_empty() { naming::unknown_names(facts, deployed) } else { refusals }
}
