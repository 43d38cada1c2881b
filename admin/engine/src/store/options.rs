//! The options of a backend's or a key's URL. Each must be taken, since an unknown one may name another place.

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

pub(super) struct Options(BTreeMap<String, String>);

impl Options {
    /// The scheme, what follows it, and the options.
    pub(super) fn split(url: &str) -> Result<(&str, &str, Self)> {
        let (place, query) = url.split_once('?').unwrap_or((url, ""));
        let (scheme, place) = place.split_once("://").context("the URL has no scheme")?;
        ensure!(
            !query.contains(['+', ';', '#']),
            "the URL has a `+`, `;` or `#`, which Go reads in its own way"
        );
        let mut options = BTreeMap::new();
        for option in query.split('&').filter(|option| !option.is_empty()) {
            let (name, value) = option.split_once('=').context("an option in the URL has no value")?;
            let value = percent_encoding::percent_decode_str(value).decode_utf8()?;
            ensure!(
                options.insert(name.to_owned(), value.into_owned()).is_none(),
                "the URL repeats `{name}`"
            );
        }
        Ok((scheme, place, Self(options)))
    }

    pub(super) fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name).filter(|value| !value.is_empty())
    }

    /// Those whose names start with `prefix`, without it.
    pub(super) fn take_all(&mut self, prefix: &str) -> BTreeMap<String, String> {
        let taken = self.0.extract_if(.., |name, _| name.starts_with(prefix));
        taken.map(|(name, value)| (name.replacen(prefix, "", 1), value)).collect()
    }

    /// Whether any of these names for one switch is on.
    pub(super) fn flag(&mut self, names: &[&str]) -> Result<bool> {
        names.iter().try_fold(false, |on, name| match self.take(name).as_deref() {
            Some("true" | "1") => Ok(true),
            Some("false" | "0") | None => Ok(on),
            Some(_) => bail!("`{name}` in the URL is neither true nor false"),
        })
    }

    /// Takes options that do not bear on reading.
    pub(super) fn ignore(&mut self, names: &[&str]) {
        self.0.retain(|name, _| !names.contains(&name.as_str()));
    }

    pub(super) fn finish(self) -> Result<()> {
        match self.0.keys().next() {
            Some(name) => bail!("the URL has the option `{name}`, which Microstack does not know"),
            None => Ok(()),
        }
    }
}

/// `bucket/some/folder` as the bucket and `some/folder/`. Names that would need escaping are refused.
pub(super) fn bucket_and_prefix(place: &str) -> Result<(&str, String)> {
    let place = place.strip_suffix('/').unwrap_or(place);
    let is_plain = |part: &str| {
        !part.is_empty()
            && !part.ends_with('.')
            && part.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
    };
    ensure!(place.split('/').all(is_plain), "the bucket or its folder has an unusual name");
    Ok(place.split_once('/').map_or((place, String::new()), |(bucket, path)| (bucket, format!("{path}/"))))
}
