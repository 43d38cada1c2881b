//! The inputs by which one resource is tied to another.

/// An input that holds the id of another resource of the same package, or a list of such ids.
pub(crate) struct Tie {
    /// The type that has the input, written as `ec2:NatGateway`. `*` is any type.
    pub holder: &'static str,
    /// The input, with dots between its keys.
    pub input: &'static str,
    /// The type that it names.
    pub target: &'static str,
    pub on_delete: OnDelete,
}

/// What the cloud does when it is asked to delete a tie's target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnDelete {
    Refuse,
    TakeHolderAlong,
}

impl Tie {
    pub const fn uses(holder: &'static str, input: &'static str, target: &'static str) -> Self {
        Self { holder, input, target, on_delete: OnDelete::Refuse }
    }

    pub const fn attached(holder: &'static str, input: &'static str, target: &'static str) -> Self {
        Self { holder, input, target, on_delete: OnDelete::TakeHolderAlong }
    }
}
