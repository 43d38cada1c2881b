//! What the tests of each cloud's components share.

use std::panic::Location;

use utils::program::{Program, same_purpose};
use utils::{Problems, Result};

/// Asserts that there is exactly one problem, with a hint, at a line of the caller and not of a component.
#[track_caller]
pub(crate) fn refused(rendered: Result<Program>, words: &str) {
    let problems = Problems::within(&rendered.unwrap_err()).unwrap();
    let [problem] = problems.as_slice() else { panic!("{problems:#?}") };
    assert!(problem.to_string().contains(words) && problem.hint.is_some(), "{problem}");
    assert!(problem.location.as_ref().unwrap().starts_with(Location::caller().file()), "{problem}");
}

/// Asserts that Pulumi would take each resource of `new` for one of `old`, and would see no input change.
#[track_caller]
pub(crate) fn assert_only_renamed(old: &Program, new: &Program) {
    assert_eq!(old.resources.len(), new.resources.len());
    let pairs = || old.resources.iter().zip(&new.resources);
    assert!(pairs().any(|((before, _), (after, _))| before != after));
    for ((old_name, before), (name, after)) in pairs() {
        let mut names = after.aliases.iter().filter_map(|alias| alias.name.as_ref()).chain([name]);
        let is_recognised = !after.known_by.is_empty() && names.any(|name| same_purpose(name, old_name));
        assert!(
            name == old_name || after.aliases.contains(&old_name.as_str().into()) || is_recognised,
            "{old_name} is now {name}"
        );
        let sent = pairs()
            .fold(serde_json::to_string(&after.inputs).unwrap(), |text, ((old, _), (new, _))| {
                text.replace(&format!("${{{new}."), &format!("${{{old}."))
            });
        assert_eq!(sent, serde_json::to_string(&before.inputs).unwrap(), "{name}");
    }
}
