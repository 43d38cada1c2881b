//! Kubernetes' rules for names.

use utils::{Problem, Stack};

/// A label's 63 characters, less the longest suffix that components and the provider add.
const LONGEST: usize = 45;

fn is_label(text: &str, longest: usize) -> bool {
    let plain = text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-');
    plain && (1..=longest).contains(&text.len()) && !text.starts_with('-') && !text.ends_with('-')
}

/// Whether it is a lower-case domain name, perhaps starting `*.`, and not an address.
pub(crate) fn is_host_name(text: &str) -> bool {
    let domain = text.strip_prefix("*.").unwrap_or(text);
    let is_address = domain.parse::<std::net::Ipv4Addr>().is_ok();
    text.len() <= 253 && !is_address && domain.split('.').all(|label| is_label(label, 63))
}

#[track_caller]
pub(crate) fn check(stack: &mut Stack, name: &str) {
    if !is_label(name, LONGEST) || !name.starts_with(|c: char| c.is_ascii_lowercase()) {
        let problem = Problem::new(format!("Kubernetes would refuse the name `{}`", name.escape_debug()));
        stack.report(problem.hint(format!(
            "start with a letter, and use at most {LONGEST} lower-case letters, digits and inner hyphens"
        )));
    }
}
