//! The name and the exact version under which a provider is bound.

use utils::Problem;

use super::schema::Schemas;
use super::source::Source;

/// The version whose schema to fetch: the one asked for, or else the one that is bound.
pub fn to_fetch(name: &str, asked: Option<&str>, bound: &Schemas) -> Result<String, Problem> {
    check_name(name)?;
    let pinned = bound.get(name).map(|schema| schema.version.as_str());
    let version = asked.map(plain_version).or(pinned).ok_or_else(|| {
        let problem = Problem::new(format!("the provider `{name}` has no pinned version yet"));
        problem.suggest(name, bound.keys(), "choose one with `--version`")
    })?;
    check(name, version)?;
    Ok(version.to_owned())
}

/// The version of a schema. One in a provider's repository often has none: the build adds it.
pub fn of_source<'a>(source: &'a Source, asked: Option<&'a str>) -> Result<&'a str, Problem> {
    let name = &source.name;
    let version = match (plain_version(&source.version), asked.map(plain_version)) {
        ("", None) => {
            let problem = Problem::new(format!("this schema of `{name}` does not say its version"));
            return Err(problem.hint("give it with `--version`"));
        }
        ("", Some(asked)) => asked,
        (own, Some(asked)) if own != asked => {
            let problem = Problem::new(format!("this schema is of `{name}` {own}, not {asked}"));
            return Err(problem.hint(format!("use the schema of {asked}, or ask for {own}")));
        }
        (own, _) => own,
    };
    check(name, version)?;
    Ok(version)
}

fn plain_version(version: &str) -> &str {
    version.strip_prefix('v').unwrap_or(version)
}

/// A name becomes a file, a cargo feature and an argument of `pulumi`.
fn check_name(name: &str) -> Result<(), Problem> {
    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    if is_word && !matches!(name, "default" | "lib" | "pulumi") {
        return Ok(());
    }
    Err(Problem::new(format!("`{}` is not a provider that can be bound", name.escape_debug()))
        .hint("a token starts with its provider's name, as in `aws:s3:Bucket`"))
}

/// Refuses a name or a version that cannot be bound.
pub fn check(name: &str, version: &str) -> Result<(), Problem> {
    check_name(name)?;
    semver::Version::parse(version).map(drop).map_err(|_| {
        Problem::new(format!("`{}` is not an exact version", version.escape_debug()))
            .hint("write all three numbers, as in `7.51.1`")
    })
}
