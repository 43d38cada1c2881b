//! Building text and documents out of outputs.

use std::cell::RefCell;
use std::fmt;

use crate::program::Expr;
use crate::{Output, ToExpr};

/// Like `format!`, but the positional arguments may be outputs. Gives an `Output<String>`.
///
/// ```
/// # use microstack_utils::{Output, interpolate};
/// # let (bucket, prefix) = (Output::<String>::new("arn:aws:s3:::logs"), "app");
/// let objects = interpolate!("{}/{prefix}/*", bucket);
/// ```
#[macro_export]
macro_rules! interpolate {
    ($format:literal $(, $argument:expr)* $(,)?) => {{
        let parts = $crate::internal::Parts::default();
        parts.join(::std::format_args!($format $(, parts.slot(&$argument))*))
    }};
}

/// A JSON document whose values may be outputs. Gives an [`Expr`](crate::program::Expr).
///
/// ```
/// # use microstack_utils::{Output, json};
/// # let queue = Output::<String>::new("arn:aws:sqs:us-east-1:123456789012:jobs");
/// let policy = json!({ "Statement": [{ "Action": "sqs:SendMessage", "Resource": queue }] }).to_json();
/// ```
#[macro_export]
macro_rules! json {
    (@items [$($done:expr,)*]) => { $crate::program::Expr::List(::std::vec![$($done),*]) };
    (@items [$($done:expr,)*] $item:tt $(, $($rest:tt)*)?) => {
        $crate::json!(@items [$($done,)* $crate::json!($item),] $($($rest)*)?)
    };
    (@items [$($done:expr,)*] $item:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@items [$($done,)* $crate::ToExpr::to_expr(&$item),] $($($rest)*)?)
    };
    (@entries [$($done:expr,)*]) => { $crate::program::Expr::Map([$($done),*].into()) };
    (@entries [$($done:expr,)*] $key:tt : $value:tt $(, $($rest:tt)*)?) => {
        $crate::json!(@entries [$($done,)* ($key.to_string(), $crate::json!($value)),] $($($rest)*)?)
    };
    (@entries [$($done:expr,)*] $key:tt : $value:expr $(, $($rest:tt)*)?) => {
        $crate::json!(@entries [$($done,)* ($key.to_string(), $crate::ToExpr::to_expr(&$value)),] $($($rest)*)?)
    };
    (null) => { $crate::program::Expr::Null };
    ([$($items:tt)*]) => { $crate::json!(@items [] $($items)*) };
    ({$($entries:tt)*}) => { $crate::json!(@entries [] $($entries)*) };
    ($value:expr) => { $crate::ToExpr::to_expr(&$value) };
}

/// Collects the pieces of an [`interpolate!`] in order. An output is never turned into text, so no text can
/// pass for one.
#[derive(Default)]
pub struct Parts(RefCell<Vec<Expr>>);

struct Slot<'a>(&'a Parts, Expr);

impl Parts {
    /// Stands for a value inside the format.
    pub fn slot(&self, value: &impl ToExpr) -> impl fmt::Display {
        Slot(self, value.to_expr())
    }

    /// Runs the format.
    pub fn join(&self, format: fmt::Arguments<'_>) -> Output<String> {
        // Neither this writer nor a slot fails.
        let _ = fmt::write(&mut &*self, format);
        Output::of(Expr::concat(self.0.take()))
    }
}

impl fmt::Write for &Parts {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.borrow_mut().push(text.to_expr());
        Ok(())
    }
}

impl fmt::Display for Slot<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.1 {
            Expr::String(text) => text.fmt(f),
            Expr::Number(number) => number.fmt(f),
            later => {
                self.0.0.borrow_mut().push(later.clone());
                Ok(())
            }
        }
    }
}
