//! The name and the exact version under which a provider is bound.

use utils::Problem;

use super::fetch::Origin;
use super::schema::Schemas;
use super::schema::{Parameterization, Schema};
use super::source::Source;

/// Where to fetch a package's schema: as asked, or else as it is bound.
pub fn to_fetch(name: &str, asked: &Origin, bound: &Schemas) -> Result<Origin, Problem> {
    check_name(name)?;
    let blank = Schema::default();
    let schema = bound.get(name).unwrap_or(&blank);
    let Parameterization { base_provider: base, arguments, .. } = &schema.parameterization;
    let first =
        |choices: &[&str]| choices.iter().find(|it| !it.is_empty()).copied().unwrap_or_default().to_owned();
    let origin = Origin {
        plugin: first(&[&asked.plugin, &base.name, name]),
        version: first(&[plain_version(&asked.version), plain_version(&base.version), &schema.version]),
        server: first(&[&asked.server, &schema.plugin_download_url]),
        arguments: if asked.arguments.is_empty() { arguments } else { &asked.arguments }.clone(),
    };
    if origin.version.is_empty() {
        let problem = Problem::new(format!("the provider `{name}` has no pinned version yet"));
        return Err(problem.suggest(name, bound.keys(), "choose one with `--version`"));
    }
    if origin.plugin != name && origin.arguments.is_empty() {
        let problem = Problem::new(format!("`{}` must be told which package to serve", origin.plugin));
        return Err(problem.hint("put its arguments last, as in `-- hashicorp/time 0.13.1`"));
    }
    check(&origin.plugin, &origin.version)?;
    Ok(origin)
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
