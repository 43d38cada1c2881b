//! A schema's tokens: their parts, and which one a user means.

use std::collections::BTreeMap;

use regex_lite::Regex;
use utils::Problem;
use utils::internal::nearest;

use super::names;

/// The package that a word belongs to. A bare name stands for the package itself.
pub fn package_of(word: &str) -> &str {
    word.strip_prefix("pulumi:providers:").unwrap_or(word).split(':').next().unwrap_or_default()
}

/// Whether a word names a package, or its provider resource, which every bound package has.
pub fn is_package(word: &str) -> bool {
    !word.strip_prefix("pulumi:providers:").unwrap_or(word).contains(':')
}

/// The token that a word names, in full (`aws:s3/bucket:Bucket`) or short (`aws:s3:Bucket`, `random:RandomPet`).
///
/// When there is none, the problem says `missing`, with the nearest token or else `otherwise` as its hint.
pub fn resolve<'a>(
    word: &str,
    tokens: impl Iterator<Item = &'a String>,
    format: &ModuleFormat,
    missing: String,
    otherwise: &str,
) -> Result<String, Problem> {
    let mut spellings = BTreeMap::<String, Vec<&str>>::new();
    for token in tokens {
        if token == word {
            return Ok(token.clone());
        }
        let (package, module, member) = (package_of(token), format.module(token), member_of(token));
        let mut forms = vec![token.clone(), format!("{package}:{module}:{member}")];
        if module == "index" {
            forms.push(format!("{package}:{member}"));
        }
        forms.dedup();
        forms.into_iter().for_each(|form| spellings.entry(form).or_default().push(token));
    }
    match spellings.get(word).map(Vec::as_slice) {
        Some([token]) => return Ok((*token).to_owned()),
        Some(tokens) => {
            let problem = Problem::new(format!("`{word}` could mean `{}`", tokens.join("` or `")));
            return Err(problem.hint("give the whole token"));
        }
        None => {}
    }
    // Tokens share long prefixes, so only one whose last part is close counts as close.
    let member = nearest(member_of(word), spellings.keys().map(|form| member_of(form)));
    let closest = spellings
        .keys()
        .filter(|form| member.as_ref().is_some_and(|member| member_of(form).eq_ignore_ascii_case(member)))
        .min_by_key(|form| strsim::osa_distance(word, form));
    let hint = closest.map_or_else(|| otherwise.to_owned(), |form| format!("did you mean `{form}`?"));
    Err(Problem::new(missing).hint(hint))
}

/// `Bucket`, of `aws:s3/bucket:Bucket`.
pub fn member_of(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or_default()
}

/// How a package's tokens name their modules.
pub struct ModuleFormat(Option<Regex>);

impl ModuleFormat {
    /// Reads a schema's `meta.moduleFormat`, which may be empty.
    pub fn new(pattern: &str) -> Result<Self, Problem> {
        if pattern.is_empty() {
            return Ok(Self(None));
        }
        let regex = Regex::new(pattern).map_err(|_| {
            Problem::new(format!(
                "the schema's `meta.moduleFormat`, `{pattern}`, is not a regular expression"
            ))
            .hint("correct it, or remove it from the schema")
        })?;
        Ok(Self(Some(regex)))
    }

    /// A token's module, as its short form has it: `s3` for `aws:s3/bucket:Bucket`.
    pub fn module<'a>(&self, token: &'a str) -> &'a str {
        let mut parts = token.split(':').skip(1);
        let (module, member) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        let Some(regex) = &self.0 else {
            let repeats_member =
                module.rsplit_once('/').filter(|(_, last)| last.eq_ignore_ascii_case(member));
            return repeats_member.map_or(module, |(module, _)| module);
        };
        regex.captures(module).and_then(|groups| groups.get(1)).map_or("index", |found| found.as_str())
    }

    /// The Rust modules of a token, below its package's. An API group loses its domain: `helm.sh/v3` is `helm::v3`.
    pub fn path(&self, token: &str) -> Vec<String> {
        match self.module(token) {
            "index" | "" => Vec::new(),
            path => path
                .split('/')
                .map(|part| names::module(part.split('.').next().unwrap_or_default()))
                .collect(),
        }
    }
}
