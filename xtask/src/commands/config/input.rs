//! Where a value comes from when it is not an argument.

use std::io::Read;

use anyhow::{Result, bail, ensure};
use utils::Problem;
use utils::config::{LARGEST_LAYER_MB, yaml};

/// Most often an unset variable in a script, which must not blank the value.
pub fn no_value(hint: &str) -> Problem {
    Problem::new("no value was given").hint(hint)
}

/// Standard input. One line loses its line break; several, such as a key file, are kept as they are.
pub fn piped() -> Result<String> {
    let limit = LARGEST_LAYER_MB * yaml::MEGABYTE;
    let mut bytes = Vec::new();
    std::io::stdin().take(limit as u64 + 1).read_to_end(&mut bytes)?;
    let too_large = Problem::new(format!("the value is larger than {LARGEST_LAYER_MB} MB"));
    ensure!(bytes.len() <= limit, too_large.hint(yaml::TOO_LARGE_HINT));
    let text = String::from_utf8(bytes)
        .map_err(|_| Problem::new("the value is not UTF-8 text").hint("encode it as base64"))?;
    let text = text.trim_start_matches('\u{feff}');
    match text.lines().take(2).collect::<Vec<_>>().as_slice() {
        [] | [""] => bail!(no_value("standard input was empty; pipe the value in")),
        [line] => Ok((*line).to_owned()),
        _ => Ok(text.to_owned()),
    }
}

pub fn ask(what: &str) -> Result<String> {
    let terminal = console::Term::stderr();
    terminal.write_str(&format!("Value of {what} (one line, hidden): "))?;
    let answer = terminal.read_secure_line()?;
    ensure!(!answer.is_empty(), no_value("type it at the prompt, or give it on standard input"));
    Ok(answer)
}
