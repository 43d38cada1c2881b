//! A component's children follow its aliases.

#![allow(clippy::unwrap_used)]

use microstack_utils::program::Alias;
use microstack_utils::testing::TestStack;
use microstack_utils::{Options, Package, Untyped};

/// The aliases of `new-inner-disk`, in `new-inner`, in `new`; and of `other`, in `new`.
fn aliases(outer: impl Into<Alias>, own: Options) -> [Vec<Alias>; 2] {
    let disk = || Untyped::new(Package::new("t", "1.0.0"), "t:index:Disk");
    let program = TestStack::new("p/r-dev").render(|stack| {
        stack.component("t:index:Outer", "new", Options::new().alias(outer), |stack, _| {
            stack.add("other", disk());
            stack.component("t:index:Inner", "new-inner", Options::new(), |stack, _| {
                stack.add_with("new-inner-disk", disk(), own);
            });
        });
        Ok(())
    });
    let program = program.unwrap();
    ["new-inner-disk", "other"].map(|name| program.resources[name].aliases.clone())
}

#[test]
fn a_name_that_starts_with_the_parents_follows_it_at_any_depth() {
    assert_eq!(aliases("old", Options::new()), [vec![Alias::named("old-inner-disk")], vec![]]);
    let [disk, _] = aliases("old", Options::new().alias("new-inner-volume"));
    assert_eq!(disk, ["new-inner-volume", "old-inner-disk", "old-inner-volume"].map(Alias::named));
}

#[test]
fn every_child_follows_a_change_of_type_or_parent() {
    let [disk, other] =
        aliases(Alias::named("old").of_type("t:index:Old").under(&["t:index:Top"]), Options::new());
    assert_eq!(
        disk,
        [Alias::named("old-inner-disk").under(&["t:index:Top", "t:index:Old", "t:index:Inner"])]
    );
    assert_eq!(other, [Alias::default().under(&["t:index:Top", "t:index:Old"])]);
}
