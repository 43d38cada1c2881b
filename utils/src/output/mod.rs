//! Typed values that are known only at deploy time.

mod collections;
mod logic;
mod text;

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use crate::program::{Expr, Function};
use crate::{Input, ToExpr};

/// A value of type `T` that may be known only at deploy time.
///
/// It is an expression, not a future: no Rust runs at deploy time. To put one inside text use
/// [`interpolate!`](crate::interpolate), and inside a document [`json!`](crate::json).
pub struct Output<T> {
    expr: Expr,
    of: PhantomData<fn() -> T>,
}

/// A type that an [`Output`] can hold, with the way to look inside it.
pub trait Shape {
    /// What code gets for a value of this type: an `Output`, or for an object a struct of accessors.
    type View;

    #[doc(hidden)]
    fn view(expr: Expr) -> Self::View;
}

macro_rules! viewed_as_output {
    ($($type:ty $(where $item:ident)?),*) => {$(
        impl $(<$item>)? Shape for $type {
            type View = Output<Self>;

            fn view(expr: Expr) -> Output<Self> {
                Output::of(expr)
            }
        }
    )*};
}
viewed_as_output!(String, i64, f64, bool, crate::Asset, crate::Archive, Vec<T> where T, BTreeMap<String, T> where T);

impl Shape for Expr {
    type View = Self;

    fn view(expr: Expr) -> Self {
        expr
    }
}

impl<T> Output<T> {
    /// Holds any input of this type, known now or not.
    pub fn new(value: impl Input<T>) -> Self {
        Self::of(value.to_expr())
    }

    #[doc(hidden)]
    pub fn of(expr: Expr) -> Self {
        Self { expr, of: PhantomData }
    }

    /// The same value, encrypted in the state and masked in output.
    pub fn secret(&self) -> Self {
        Self::of(self.expr.secret())
    }

    /// The same value, for an input that anyone may read, such as a task's environment variable. The deploy fails
    /// if it turns out to be secret.
    pub fn plain(&self) -> Self {
        Self::of(self.expr.plain())
    }

    /// The value as YAML text.
    pub fn to_yaml(&self) -> Output<String> {
        self.expr.to_yaml()
    }

    /// The value as JSON text.
    pub fn to_json(&self) -> Output<String> {
        self.expr.to_json()
    }

    fn apply<U>(&self, function: Function) -> Output<U> {
        Output::of(Expr::apply(function, self.expr.clone()))
    }
}

/// A function of several values.
fn combine<U>(function: Function, operands: &[&dyn ToExpr]) -> Output<U> {
    Output::of(Expr::apply(function, operands.to_expr()))
}

impl Expr {
    /// Treats the value as a `T`. Nothing checks this until a provider gets it.
    pub fn assume<T: Shape>(self) -> T::View {
        T::view(self)
    }

    /// The value as JSON text, such as a policy document. Snapshots show it as structure.
    pub fn to_json(&self) -> Output<String> {
        Output::of(Self::apply(Function::ToJson, self.clone()))
    }

    /// The value as YAML text, such as a chart's values. Snapshots show it as structure.
    pub fn to_yaml(&self) -> Output<String> {
        Output::of(Self::apply(Function::ToYaml, self.clone()))
    }
}

impl<T> Input<T> for Output<T> {}
impl Input<f64> for Output<i64> {}

impl<T> ToExpr for Output<T> {
    fn to_expr(&self) -> Expr {
        self.expr.clone()
    }
}

impl<T> Clone for Output<T> {
    fn clone(&self) -> Self {
        Self::of(self.expr.clone())
    }
}

impl<T> fmt::Debug for Output<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Output({})", serde_json::Value::from(self.expr.clone()))
    }
}
