//! From what a user typed to a schema's token.

use std::collections::BTreeMap;

use utils::Problem;
use utils::internal::nearest;

use super::names::ModuleFormat;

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
        forms.extend((module == "index").then(|| format!("{package}:{member}")));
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

fn member_of(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or_default()
}
