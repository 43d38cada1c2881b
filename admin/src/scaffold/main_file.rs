//! Adding a resource to a `main.rs` that people have edited. Only text is inserted; the rest stays as it is.

use std::ops::Range;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Obstacle {
    /// The file already has a module, or a `factory!` entry, of that name.
    Taken,
    /// Why we cannot tell where the lines go.
    Unclear(&'static str),
}

type Insertion = (usize, String);

/// The file with `mod MODULE;` in rustfmt's order, and `entry` at the end of its `factory!`.
pub(super) fn with_resource(file: &str, module: &str, entry: &str) -> Result<String, Obstacle> {
    let text = file.trim_start_matches('\u{feff}');
    let stream: TokenStream = text.parse().map_err(|_| Obstacle::Unclear("is not valid Rust"))?;
    let tokens: Vec<_> = stream.into_iter().collect();
    let (modules, factories) = (modules(&tokens), factories(&tokens));
    let is_entry = |factory: &Group| factory.stream().into_iter().any(|token| is_word(&token, module));
    if modules.iter().any(|(name, _)| name == module) || factories.iter().any(is_entry) {
        return Err(Obstacle::Taken);
    }
    let mut insertions = match &factories[..] {
        [factory] => add_entry(text, factory, entry),
        [] => return Err(Obstacle::Unclear("has no `factory!`")),
        _ => return Err(Obstacle::Unclear("has more than one `factory!`")),
    };
    insertions.push(add_module(text, &tokens, &modules, module));
    insertions.sort_by_key(|(at, _)| *at);
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut edited = file.to_owned();
    for (at, inserted) in insertions.into_iter().rev() {
        edited.insert_str(file.len() - text.len() + at, &inserted.replace('\n', newline));
    }
    Ok(edited)
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn line_start(text: &str, at: usize) -> usize {
    text.split_at(at).0.rfind('\n').map_or(0, |newline| newline + 1)
}

/// The tokens after the file's own attributes and documentation.
fn body(mut tokens: &[TokenTree]) -> &[TokenTree] {
    while let [hash, bang, _, rest @ ..] = tokens
        && is_mark(hash, '#')
        && is_mark(bang, '!')
    {
        tokens = rest;
    }
    tokens
}

/// Each `mod NAME;` at the top level, with its attributes.
fn modules(tokens: &[TokenTree]) -> Vec<(String, Range<usize>)> {
    let ends_an_item = |token: &TokenTree| {
        is_mark(token, ';')
            || matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
    };
    let declaration = |item: &[TokenTree]| match item {
        [.., keyword, name, end] if is_word(keyword, "mod") && is_mark(end, ';') => {
            Some((name.to_string(), item.first()?.span().byte_range().start..end.span().byte_range().end))
        }
        _ => None,
    };
    body(tokens).split_inclusive(ends_an_item).filter_map(declaration).collect()
}

/// What each `factory!` encloses, at any depth.
fn factories(tokens: &[TokenTree]) -> Vec<Group> {
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        match tokens.split_at(at).0 {
            [.., name, bang] if is_word(name, "factory") && is_mark(bang, '!') => found.push(group.clone()),
            _ => found.extend(factories(&Vec::from_iter(group.stream()))),
        }
    }
    found
}

fn add_entry(text: &str, factory: &Group, entry: &str) -> Vec<Insertion> {
    let close = factory.span_close().byte_range().start;
    let last = factory.stream().into_iter().last();
    let end = last.as_ref().map_or(factory.span_open(), TokenTree::span).byte_range().end;
    let comma = if last.is_some_and(|last| !is_mark(&last, ',')) { "," } else { "" };
    let line = line_start(text, close);
    match text.get(line..close).filter(|indent| indent.trim().is_empty()) {
        Some(indent) => {
            let step = if indent.starts_with('\t') { "\t" } else { "    " };
            vec![(end, comma.to_owned()), (line, format!("{indent}{step}{entry},\n"))]
        }
        None => vec![(end, format!("{comma} {entry}"))],
    }
}

fn add_module(
    text: &str,
    tokens: &[TokenTree],
    modules: &[(String, Range<usize>)],
    module: &str,
) -> Insertion {
    // A comment directly above an item belongs to that item.
    let above = |item: usize| {
        let (before, _) = text.split_at(line_start(text, item));
        let is_comment = |line: &&str| line.starts_with("//") && !line.starts_with("//!");
        before.len() - before.split_inclusive('\n').rev().take_while(is_comment).map(str::len).sum::<usize>()
    };
    match (modules.iter().find(|(name, _)| name.as_str() > module), modules.last()) {
        (Some((_, next)), _) => (above(next.start), format!("mod {module};\n")),
        (None, Some((_, last))) => {
            let rest_of_line = text.split_at(last.end).1.lines().next().unwrap_or_default();
            (last.end + rest_of_line.len(), format!("\nmod {module};"))
        }
        (None, None) => {
            let first = body(tokens).first().map_or(0, |token| token.span().byte_range().start);
            (above(first), format!("mod {module};\n\n"))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(file: &str) -> Result<String, Obstacle> {
        with_resource(file, "dns", "dns: [dev]")
    }

    #[test]
    fn comments_strings_and_attributes_keep_their_places() {
        let before = "//! Café: factory! { dns: [dev] }\n\nmod db; // mod dns;\n// Slow.\n#[cfg(test)]\nmod tests;\n\n\
            fn stacks() -> Factory {\n    let _ = \"factory! {}\";\n    utils::factory! {\n        \
            db as \"é}\": [dev] // }\n    }\n}\n";
        let after = before
            .replace("// Slow.", "mod dns;\n// Slow.")
            .replace("[dev] // }\n", "[dev], // }\n        dns: [dev],\n");
        assert_eq!(add(before).unwrap(), after);
        let as_on_windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
        assert_eq!(add(&as_on_windows(before)).unwrap(), as_on_windows(&after));
    }

    #[test]
    fn a_factory_on_one_line_or_with_no_entries_takes_one() {
        assert_eq!(
            add("mod db; // Ours.\r\nfn f() { factory!(db: [dev]) }").unwrap(),
            "mod db; // Ours.\r\nmod dns;\r\nfn f() { factory!(db: [dev], dns: [dev]) }"
        );
        assert_eq!(
            add("//! Empty.\n\n/// All.\nfn f() { factory! { } }").unwrap(),
            "//! Empty.\n\nmod dns;\n\n/// All.\nfn f() { factory! { dns: [dev] } }"
        );
    }

    #[test]
    fn a_file_that_leaves_doubt_is_not_edited() {
        assert_eq!(add("pub mod dns;\nfn f() { factory! {} }"), Err(Obstacle::Taken));
        assert_eq!(add("fn f() { factory! { dns: [prod] } }"), Err(Obstacle::Taken));
        for file in ["", "fn f() { factory! {", "fn f() { factory! {}; factory! {} }"] {
            assert!(matches!(add(file), Err(Obstacle::Unclear(_))), "{file}");
        }
    }
}
