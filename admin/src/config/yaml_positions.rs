//! Where each part of a YAML text is, for edits that leave the rest untouched.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

pub(super) struct Item {
    span: Span,
    pub shape: Shape,
}

pub(super) enum Shape {
    Empty,
    Alias,
    Scalar(String, ScalarStyle),
    /// With the place where it closes. A map's children are its keys and values in turn.
    Collection {
        is_map: bool,
        children: Vec<Item>,
        close: Marker,
    },
}

/// A key of a map, and its value.
#[derive(Clone, Copy)]
pub(super) struct Pair<'a> {
    pub key: &'a Item,
    pub value: &'a Item,
}

impl Item {
    pub fn pairs(&self) -> Vec<Pair<'_>> {
        let Shape::Collection { is_map: true, children, .. } = &self.shape else { return Vec::new() };
        children.as_chunks().0.iter().map(|[key, value]| Pair { key, value }).collect()
    }

    pub fn is_text(&self, wanted: &str) -> bool {
        matches!(&self.shape, Shape::Scalar(text, _) if text == wanted)
    }

    pub fn column(&self) -> usize {
        self.span.start.col()
    }
}

/// Positions are byte offsets into `text`, which must already have passed `yaml::parse` and its limits.
pub(super) struct Outline<'a> {
    pub text: &'a str,
    pub root: Option<Item>,
}

impl<'a> Outline<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut parser = Parser::new_from_str(text);
        while parser
            .next_event()
            .is_some_and(|event| event.is_ok_and(|(event, _)| event == Event::StreamStart))
        {}
        Self { text, root: item(&mut parser) }
    }

    fn offset(&self, marker: Marker) -> usize {
        let line: usize =
            self.text.split_inclusive('\n').take(marker.line().saturating_sub(1)).map(str::len).sum();
        line + self.after(line).chars().take(marker.col()).map(char::len_utf8).sum::<usize>()
    }

    pub fn before(&self, offset: usize) -> &'a str {
        self.text.get(..offset).unwrap_or_default()
    }

    pub fn after(&self, offset: usize) -> &'a str {
        self.text.get(offset..).unwrap_or_default()
    }

    pub fn start(&self, item: &Item) -> usize {
        self.offset(item.span.start)
    }

    /// Whether a collection is written in brackets.
    pub fn is_flow(&self, item: &Item) -> bool {
        matches!(item.shape, Shape::Collection { .. }) && self.after(self.start(item)).starts_with(['{', '['])
    }

    /// Just past an item's last character. The parser's own spans take in what follows, comments included.
    pub fn end(&self, item: &Item) -> usize {
        match &item.shape {
            Shape::Scalar(_, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted) => {
                let start = self.start(item);
                start + quoted_length(self.after(start))
            }
            Shape::Collection { close, .. } if self.is_flow(item) => self.offset(*close) + 1,
            Shape::Collection { children, .. } => match (item.pairs().last(), children.last()) {
                (Some(pair), _) => self.pair_end(*pair),
                (None, last) => last.map_or_else(|| self.start(item), |last| self.end(last)),
            },
            _ => self.before(self.offset(item.span.end)).trim_end_matches([' ', '\t', '\r', '\n']).len(),
        }
    }

    /// Just past the colon.
    pub fn colon_end(&self, pair: Pair) -> usize {
        let key_end = self.end(pair.key);
        key_end + self.after(key_end).find(':').map_or(0, |colon| colon + 1)
    }

    pub fn pair_end(&self, pair: Pair) -> usize {
        if matches!(pair.value.shape, Shape::Empty) { self.colon_end(pair) } else { self.end(pair.value) }
    }

    pub fn line_start(&self, offset: usize) -> usize {
        self.before(offset).rfind('\n').map_or(0, |newline| newline + 1)
    }

    /// Where the line's break starts.
    pub fn line_end(&self, offset: usize) -> usize {
        self.after(offset).find(['\r', '\n']).map_or(self.text.len(), |newline| offset + newline)
    }
}

fn item<'a>(parser: &mut Parser<'a, StrInput<'a>>) -> Option<Item> {
    let (event, span) = parser.next_event()?.ok()?;
    let shape = match event {
        Event::Alias(_) => Shape::Alias,
        Event::Scalar(text, ScalarStyle::Plain, ..) if text.is_empty() => Shape::Empty,
        Event::Scalar(text, style, ..) => Shape::Scalar(text.into_owned(), style),
        Event::MappingStart(..) | Event::SequenceStart(..) => {
            let mut children = Vec::new();
            while !matches!(parser.peek()?.ok()?.0, Event::MappingEnd | Event::SequenceEnd) {
                children.push(item(parser)?);
            }
            let close = parser.next_event()?.ok()?.1.start;
            Shape::Collection { is_map: matches!(event, Event::MappingStart(..)), children, close }
        }
        _ => return None,
    };
    Some(Item { span, shape })
}

/// The length of the quoted scalar that `text` starts with.
fn quoted_length(text: &str) -> usize {
    let mut chars = text.char_indices().peekable();
    let Some((_, quote)) = chars.next() else { return 0 };
    while let Some((index, c)) = chars.next() {
        let escapes = if quote == '"' {
            c == '\\'
        } else {
            c == quote && chars.peek().is_some_and(|next| next.1 == quote)
        };
        if escapes {
            chars.next();
        } else if c == quote {
            return index + 1;
        }
    }
    text.len()
}
