//! A schema's descriptions as doc comments that stay text: no doctests, links or HTML.

/// A description less its code blocks and its sections of examples, which are for other languages.
pub fn without_examples(description: &str) -> String {
    let mut kept = Vec::new();
    let (mut in_code, mut in_examples, mut in_section) = (false, false, false);
    for line in description.lines() {
        let text = line.trim();
        if text.starts_with("```") && text.matches("```").count() == 1 {
            in_code = !in_code;
        } else if in_code {
        } else if text.starts_with("{{%") && text.contains("examples") {
            in_examples = !text.contains("/examples");
            in_section = false;
        } else if let Some(heading) = text.strip_prefix("## ").filter(|_| !in_examples) {
            in_section = heading.starts_with("Example") || heading == "Import";
            if !in_section {
                kept.push(line);
            }
        } else if !in_examples && !in_section && !text.starts_with("<!--") {
            kept.push(line.trim_end());
        }
    }
    kept.dedup_by(|line, before| line.is_empty() && before.is_empty());
    without_language_spans(kept.join("\n").trim())
}

/// Bridged providers wrap each name in a tag that spells it for every language.
fn without_language_spans(text: &str) -> String {
    let mut parts = text.split("<span pulumi-lang-");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        text + &part.split_once("\">").map_or(part, |(_, rest)| rest).replacen("</span>", "", 1)
    })
}

/// The doc comment for a description and a deprecation notice, each line indented and ended.
pub fn comment(indent: &str, description: &str, deprecation: &str) -> String {
    let mut lines: Vec<_> = description.trim().lines().map(escape).collect();
    if !deprecation.is_empty() {
        if !lines.is_empty() {
            lines.push(String::new());
        }
        let reason = if deprecation.eq_ignore_ascii_case("deprecated") { "" } else { deprecation };
        lines.push(format!("**Deprecated.** {}", escape(reason)));
    }
    lines.iter().map(|line| format!("{indent}/// {line}").trim_end().to_owned() + "\n").collect()
}

/// One line of Markdown that shows `text` as it is, apart from its spacing and its simple `code` spans.
fn escape(text: &str) -> String {
    // rustc refuses a comment that changes the direction of text.
    let is_gap = |c: char| {
        c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let line = text.split(is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let keep_spans = line.matches('`').count() % 2 == 0 && !line.contains("``");
    let mut escaped = String::new();
    let mut in_span = false;
    for character in line.chars() {
        if character == '`' && keep_spans {
            in_span = !in_span;
        } else if !in_span && "\\`*_[]<>#~|&".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}
