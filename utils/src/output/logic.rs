//! Comparing values, and choosing between them.

use std::ops::{BitAnd, BitOr, Not};

use super::combine;
use crate::program::Function;
use crate::{Input, Output};

impl<T> Output<T> {
    /// Whether the two are equal.
    pub fn equals(&self, other: impl Input<T>) -> Output<bool> {
        combine(Function::Equals, &[self, &other])
    }

    /// The value, or `fallback` if it is unset or empty text, or is made from something that is missing.
    pub fn or(&self, fallback: impl Input<T>) -> Self {
        combine(Function::Default, &[self, &fallback])
    }
}

impl Output<bool> {
    /// `then` if it holds, and `otherwise` if not. Only the chosen one is computed.
    pub fn if_else<T>(&self, then: impl Input<T>, otherwise: impl Input<T>) -> Output<T> {
        combine(Function::If, &[self, &then, &otherwise])
    }
}

impl Not for Output<bool> {
    type Output = Self;

    fn not(self) -> Self {
        self.apply(Function::Not)
    }
}

impl<I: Input<bool>> BitAnd<I> for Output<bool> {
    type Output = Self;

    fn bitand(self, other: I) -> Self {
        combine(Function::All, &[&self, &other])
    }
}

impl<I: Input<bool>> BitOr<I> for Output<bool> {
    type Output = Self;

    fn bitor(self, other: I) -> Self {
        combine(Function::Any, &[&self, &other])
    }
}
