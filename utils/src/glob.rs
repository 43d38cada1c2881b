//! Globs over names, on the command line and in settings.

use crate::Problem;

/// Refuses a glob that cannot be read, such as one with an unclosed `[`.
pub fn check_glob(glob: &str) -> Result<(), Problem> {
    fast_glob::validate(glob).map_err(|error| {
        Problem::new(format!("`{glob}` is not a valid pattern: {error}")).hint("try one such as '*-dev'")
    })
}

/// The library takes a leading `!` for "all but", which would turn one mistyped name into every other stack.
pub fn fits_glob(glob: &str, name: &str) -> bool {
    !glob.starts_with('!') && fast_glob::glob_match(glob, name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_glob_has_wildcards_classes_and_alternatives_but_no_negation() {
        let names = ["api-dev", "api-prod", "db-dev"];
        for (glob, expected) in [
            ("*-dev", "api-dev db-dev"),
            ("**", "api-dev api-prod db-dev"),
            ("??-*", "db-dev"),
            ("[!a]*", "db-dev"),
            ("{api,db}-{dev,stg}", "api-dev db-dev"),
            ("api", ""),
            ("!api-dev", ""),
            ("{!api-dev,x}", ""),
            ("api-[", ""),
        ] {
            let fitting = Vec::from_iter(names.into_iter().filter(|name| fits_glob(glob, name)));
            assert_eq!(fitting.join(" "), expected, "{glob}");
        }
    }
}
