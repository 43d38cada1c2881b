//! What can be made from text.

use std::ops::Range;

use super::combine;
use crate::program::{Expr, Function};
use crate::{Input, Output, Shape, ToExpr};

impl Output<String> {
    /// The text in standard base64.
    pub fn encode_base64(&self) -> Self {
        self.apply(Function::ToBase64)
    }

    /// The text that this standard base64 encodes.
    pub fn decode_base64(&self) -> Self {
        self.apply(Function::FromBase64)
    }

    /// The value that this JSON encodes, such as a number or a document. `Expr` stands for any type.
    pub fn decode_json<T: Shape>(&self) -> T::View {
        T::view(Expr::apply(Function::FromJson, self.to_expr()))
    }

    /// The parts between separators.
    pub fn split(&self, separator: &str) -> Output<Vec<String>> {
        combine(Function::Split, &[&separator, self])
    }

    /// The text in lower case.
    pub fn to_lowercase(&self) -> Self {
        self.apply(Function::Lower)
    }

    /// The text in upper case.
    pub fn to_uppercase(&self) -> Self {
        self.apply(Function::Upper)
    }

    /// The text without white space at its ends.
    pub fn trim(&self) -> Self {
        self.apply(Function::Trim)
    }

    /// The text with each occurrence of `part` replaced.
    pub fn replace(&self, part: impl Input<String>, replacement: impl Input<String>) -> Self {
        combine(Function::Replace, &[self, &part, &replacement])
    }

    /// The characters in a range, or as many of them as there are.
    pub fn slice(&self, range: Range<usize>) -> Self {
        combine(Function::Slice, &[self, &range.start, &range.end])
    }

    /// The SHA-256 of the text, in hexadecimal. That of a secret is secret.
    pub fn sha256(&self) -> Self {
        self.apply(Function::Sha256)
    }

    /// The number of characters.
    pub fn length(&self) -> Output<i64> {
        self.apply(Function::Length)
    }

    /// Whether `part` occurs in it.
    pub fn contains(&self, part: impl Input<String>) -> Output<bool> {
        combine(Function::Contains, &[self, &part])
    }

    /// Whether it starts with `part`.
    pub fn starts_with(&self, part: impl Input<String>) -> Output<bool> {
        combine(Function::StartsWith, &[self, &part])
    }

    /// Whether it ends with `part`.
    pub fn ends_with(&self, part: impl Input<String>) -> Output<bool> {
        combine(Function::EndsWith, &[self, &part])
    }
}

macro_rules! printable {
    ($($type:ty),*) => {$(
        impl Output<$type> {
            /// The value as text, such as a port for an environment variable.
            pub fn to_text(&self) -> Output<String> {
                Output::of(Expr::concat([self.to_expr()]))
            }
        }
    )*};
}
printable!(i64, f64, bool);
