//! Undoing the escapes of URLs, JSON and HTML, while remembering where each was.

use std::ops::Range;

use percent_encoding::percent_decode_str;

/// A text with one round of escapes undone.
pub(super) struct Unescaped {
    pub(super) text: String,
    /// Where each escape ends, in order.
    ends: Vec<End>,
}

struct End {
    unescaped: usize,
    original: usize,
}

/// A character, and how many bytes its escape takes.
struct Escape {
    character: char,
    length: usize,
}

impl Unescaped {
    /// `None` if the text has no escape.
    pub(super) fn of(original: &str) -> Option<Self> {
        let (mut text, mut ends, mut rest) = (String::new(), Vec::new(), original);
        while let Some(first) = rest.chars().next() {
            let escape = match first {
                '%' => in_url(rest),
                '+' => Some(Escape { character: ' ', length: 1 }),
                '\\' => in_json(rest),
                '&' => in_html(rest),
                _ => None,
            };
            let is_escape = escape.is_some();
            let Escape { character, length } =
                escape.unwrap_or(Escape { character: first, length: first.len_utf8() });
            text.push(character);
            rest = rest.get(length..)?;
            if is_escape {
                ends.push(End { unescaped: text.len(), original: original.len() - rest.len() });
            }
        }
        if ends.is_empty() { None } else { Some(Self { text, ends }) }
    }

    /// The part of the original that a part of this text came from.
    pub(super) fn original(&self, span: Range<usize>) -> Range<usize> {
        let position = |at: usize| {
            let earlier = &self.ends[..self.ends.partition_point(|end| end.unescaped <= at)];
            earlier.last().map_or(at, |end| end.original + (at - end.unescaped))
        };
        position(span.start)..position(span.end)
    }
}

/// A character takes one `%XX` for each of its bytes.
fn in_url(text: &str) -> Option<Escape> {
    (1..=4).find_map(|bytes| {
        let length = 3 * bytes;
        let decoded = percent_decode_str(text.get(..length)?).decode_utf8().ok()?;
        Some(Escape { character: decoded.parse().ok()?, length })
    })
}

/// An escape is as long as `\n`, `\u00e9`, or a pair of the latter.
fn in_json(text: &str) -> Option<Escape> {
    [2, 6, 12].into_iter().find_map(|length| {
        let character = serde_json::from_str(&format!("\"{}\"", text.get(..length)?)).ok()?;
        Some(Escape { character, length })
    })
}

fn in_html(text: &str) -> Option<Escape> {
    let semicolon = text.bytes().take("&#x10FFFF;".len()).position(|byte| byte == b';')?;
    let character = match text.get(1..semicolon)? {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        name => {
            let number = name.strip_prefix('#')?;
            let code = match number.strip_prefix(['x', 'X']) {
                Some(digits) => u32::from_str_radix(digits, 16),
                None => number.parse(),
            };
            char::from_u32(code.ok()?)?
        }
    };
    Some(Escape { character, length: semicolon + 1 })
}
