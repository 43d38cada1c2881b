//! The parts of a type's token, and the tables that are keyed by them.

use utils::internal::PropertyPath;

/// `Vpc`, of `aws:ec2/vpc:Vpc`.
pub(super) fn kind(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or(token)
}

/// `ec2`, of `aws:ec2/vpc:Vpc`.
pub(super) fn module(token: &str) -> &str {
    token.split([':', '/']).nth(1).unwrap_or_default()
}

/// `ec2:Vpc`, of `aws:ec2/vpc:Vpc`: what the tables are keyed by.
pub(crate) fn short(token: &str) -> String {
    format!("{}:{}", module(token), kind(token))
}

/// Whether a table of types, each with its paths between spaces, lists this path. `*` is any path.
pub(super) fn lists(table: &[(&str, &str)], token: &str, path: &PropertyPath) -> bool {
    let (short, dotted) = (short(token), path.dotted());
    let rows = table.iter().filter(|(listed, _)| *listed == short);
    rows.flat_map(|(_, paths)| paths.split_whitespace()).any(|listed| listed == "*" || listed == dotted)
}
