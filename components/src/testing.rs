//! What the tests of Azure's and Kubernetes' components share.

use std::panic::Location;

use utils::program::Program;
use utils::{Problems, Result};

/// Asserts that there is exactly one problem, with a hint, at a line of the caller and not of a component.
#[track_caller]
pub(crate) fn refused(rendered: Result<Program>, words: &str) {
    let problems = Problems::within(&rendered.unwrap_err()).unwrap();
    let [problem] = problems.as_slice() else { panic!("{problems:#?}") };
    assert!(problem.to_string().contains(words) && problem.hint.is_some(), "{problem}");
    assert!(problem.location.as_ref().unwrap().starts_with(Location::caller().file()), "{problem}");
}
