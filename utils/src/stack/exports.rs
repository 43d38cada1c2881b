//! Exporting values, and reading those of other stacks.

use heck::ToLowerCamelCase;

use super::Context;
use crate::name::check_name;
use crate::problem::caller;
use crate::program::{Expr, Source};
use crate::{Problem, Result, Shape, Stack, StackId, StackName, ToExpr};

/// A set of named outputs that one stack exports and others read. Declare one with [`exports!`](crate::exports).
pub trait Exports {
    #[doc(hidden)]
    fn write(&self) -> Vec<(String, Expr)>;

    #[doc(hidden)]
    fn read(outputs: &Outputs) -> Self;
}

/// Declares a struct of outputs that stacks pass to each other. Each field is a Pulumi output, named in
/// lower camel case.
///
/// ```
/// microstack_utils::exports! {
///     /// What readers of the network need.
///     pub struct NetworkRef {
///         /// Exported as `vpcId`; the field is an `Output<String>`.
///         vpc_id: String,
///         subnet_ids: Vec<String>,
///     }
/// }
/// ```
#[macro_export]
macro_rules! exports {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $type:ty),* $(,)?
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone)]
        #[non_exhaustive]
        $visibility struct $name {
            $($(#[$field_meta])* pub $field: $crate::Output<$type>,)*
        }

        impl $crate::Exports for $name {
            fn write(&self) -> ::std::vec::Vec<(::std::string::String, $crate::program::Expr)> {
                ::std::vec![$((
                    $crate::internal::export_name(stringify!($field)),
                    $crate::ToExpr::to_expr(&self.$field),
                )),*]
            }

            fn read(outputs: &$crate::Outputs) -> Self {
                Self {$(
                    $field: $crate::Output::of(
                        outputs.get::<$crate::program::Expr>(&$crate::internal::export_name(stringify!($field))),
                    ),
                )*}
            }
        }
    };
}

/// The output that a field of an [`exports!`](crate::exports) struct stands for.
pub fn export_name(field: &str) -> String {
    field.trim_start_matches("r#").to_lower_camel_case()
}

/// Another stack's outputs, by name. Read them with `stack.read::<Outputs>(…)` when no struct describes them.
#[derive(Debug, Clone)]
pub struct Outputs(Expr);

impl Outputs {
    /// One output. Its name is checked offline, unless the stack is foreign; its type is not.
    pub fn get<T: Shape>(&self, name: &str) -> T::View {
        T::view(self.0.get(name))
    }
}

impl Exports for Outputs {
    fn write(&self) -> Vec<(String, Expr)> {
        Vec::new()
    }

    fn read(outputs: &Outputs) -> Self {
        outputs.clone()
    }
}

impl Stack {
    /// Exports one named output.
    #[track_caller]
    pub fn output(&mut self, name: &str, value: impl ToExpr) {
        if let Err(problem) = check_name("output", name) {
            self.report(problem);
        }
        let value = value.to_expr();
        self.check_items_stay_inside(name, [&value]);
        self.notes().export_origins.insert(name.to_owned(), caller());
        if self.program.exports.insert(name.to_owned(), value).is_some() {
            self.report(Problem::new(format!("two outputs are named `{name}`")).hint("rename one"));
        }
    }

    /// Exports each field as a named output, for other stacks to [`read`](Self::read).
    #[track_caller]
    pub fn export(&mut self, exports: impl Exports) {
        for (name, value) in exports.write() {
            self.output(&name, value);
        }
    }

    /// Reads the stack of a resource in this environment: `network`, or `other_project/network`.
    /// That stack is deployed before this one. If `only` leaves the resource out, the stack of the environment that
    /// this one extends is read.
    #[track_caller]
    pub fn read<T: Exports>(&self, resource: &str) -> Result<T> {
        let (project, name) = resource.split_once('/').unwrap_or((self.project(), resource));
        let Context { environment, ancestors, .. } = &self.context;
        let lender =
            ancestors.iter().find(|it| it.has(project, name)).filter(|_| !environment.has(project, name));
        self.read_stack(&format!("{resource}-{}", lender.map_or(self.env(), |it| &it.name)))
    }

    /// Reads a stack of any environment: `dns-prod`, or `other_project/dns-prod`.
    #[track_caller]
    pub fn read_stack<T: Exports>(&self, stack: &str) -> Result<T> {
        let (project, name) = stack.split_once('/').unwrap_or((self.project(), stack));
        let id = name.parse::<StackName>().and_then(|name| {
            // The stacks of a pattern's sample do not end in the name that their code gets.
            let env = if name.env() == self.env() { self.context.id.env() } else { name.env() };
            StackId::new(project, StackName::new(name.resource(), env)?)
        });
        let location = caller();
        Ok(self.add_read(id.map_err(|problem| problem.at(location))?.to_string(), false))
    }

    /// Reads a Pulumi stack from outside this workspace, in any language, on the same backend:
    /// `project/stack`.
    #[track_caller]
    pub fn read_foreign<T: Exports>(&self, stack: &str) -> Result<T> {
        let location = caller();
        let Some((project, name)) = stack.split_once('/') else {
            return Err(Problem::here(format!("`{stack}` names no project"))
                .hint("write `project/stack`")
                .into());
        };
        check_name("project", project)
            .and(check_name("stack", name))
            .map_err(|problem| problem.at(location))?;
        Ok(self.add_read(stack.to_owned(), true))
    }

    #[track_caller]
    fn add_read<T: Exports>(&self, stack: String, foreign: bool) -> T {
        self.notes().reads.entry(stack.clone()).or_default().foreign = foreign;
        self.notes().origins.entry(Source::Stack(stack.clone())).or_insert(caller());
        T::read(&Outputs(Expr::reference(Source::Stack(stack))))
    }
}
