//! Compiles the Rust examples of the README and the manual, as doctests.

#![cfg(doctest)]

macro_rules! pages {
    ($($module:ident $file:literal)*) => {$(
        #[doc = include_str!(concat!("../../../", $file))]
        mod $module {}
    )*};
}

pages! {
    readme "README.md"
    aws "docs/aws.md"
    azure "docs/azure-components.md"
    providers_page "docs/providers.md"
    rules "docs/rules.md"
    stacks "docs/stacks.md"
    workspaces "docs/workspaces.md"
}
