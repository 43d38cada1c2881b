//! What can be made from lists and maps.

use std::collections::BTreeMap;
use std::ops::Range;

use super::combine;
use crate::program::{Expr, Function};
use crate::{Input, Output, Shape};

impl<T: Shape> Output<Vec<T>> {
    /// The item at an index. A deploy fails if there is none.
    pub fn at(&self, index: usize) -> T::View {
        T::view(self.expr.at(index))
    }

    /// What `to` makes of each item: an output, a builder or a `json!` document.
    ///
    /// The closure runs once, now, on a stand-in for any item. So it cannot add a resource for each.
    ///
    /// ```
    /// # use microstack_utils::{Output, interpolate};
    /// # let hosts = Output::<Vec<String>>::new(["a.example.com"]);
    /// let urls = hosts.map(|host| interpolate!("https://{}", host)).join(",");
    /// ```
    pub fn map<U, R: Input<U>>(&self, to: impl FnOnce(T::View) -> R) -> Output<Vec<U>> {
        Output::of(self.expr.for_each(Function::Map, "to", |item| to(T::view(item)).to_expr()))
    }

    /// The items for which the condition holds.
    pub fn filter(&self, condition: impl FnOnce(T::View) -> Output<bool>) -> Self {
        Output::of(self.search(Function::Filter, condition))
    }

    /// The first item for which the condition holds. A deploy fails if there is none.
    pub fn find(&self, condition: impl FnOnce(T::View) -> Output<bool>) -> T::View {
        T::view(self.search(Function::Find, condition))
    }

    fn search(&self, function: Function, condition: impl FnOnce(T::View) -> Output<bool>) -> Expr {
        self.expr.for_each(function, "where", |item| condition(T::view(item)).expr)
    }
}

impl<T> Output<Vec<T>> {
    /// The number of items.
    pub fn length(&self) -> Output<i64> {
        self.apply(Function::Length)
    }

    /// Whether it has this item.
    pub fn contains(&self, item: impl Input<T>) -> Output<bool> {
        combine(Function::Contains, &[self, &item])
    }

    /// The items in a range, or as many of them as there are.
    pub fn slice(&self, range: Range<usize>) -> Self {
        combine(Function::Slice, &[self, &range.start, &range.end])
    }

    /// Its items, then those of `more`.
    pub fn concat(&self, more: impl Input<Vec<T>>) -> Self {
        combine(Function::Flatten, &[self, &more])
    }
}

impl<T> Output<Vec<Vec<T>>> {
    /// The items of each list in turn.
    pub fn flatten(&self) -> Output<Vec<T>> {
        self.apply(Function::Flatten)
    }
}

impl Output<Vec<String>> {
    /// The items with a separator between them.
    pub fn join(&self, separator: &str) -> Output<String> {
        combine(Function::Join, &[&separator, self])
    }
}

impl<T: Shape> Output<BTreeMap<String, T>> {
    /// The entry for a key.
    pub fn get(&self, key: &str) -> T::View {
        T::view(self.expr.get(key))
    }

    /// The entry for a key that is known only at deploy time.
    pub fn lookup(&self, key: impl Input<String>) -> T::View {
        T::view(combine::<T>(Function::Get, &[self, &key]).expr)
    }
}

impl<T> Output<BTreeMap<String, T>> {
    /// The number of entries.
    pub fn length(&self) -> Output<i64> {
        self.apply(Function::Length)
    }

    /// Its keys, in order.
    pub fn keys(&self) -> Output<Vec<String>> {
        self.apply(Function::Keys)
    }

    /// Its values, in the order of their keys.
    pub fn values(&self) -> Output<Vec<T>> {
        self.apply(Function::Values)
    }

    /// Its entries and those of `other`, which wins where both have a key.
    pub fn merge(&self, other: impl Input<BTreeMap<String, T>>) -> Self {
        combine(Function::Merge, &[self, &other])
    }
}
