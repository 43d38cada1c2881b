//! What schemas do not say about well-known providers: names, ids, replacements and the look of outputs.
//!
//! Every host name is under `.invalid`, so that nothing made up here can reach a real server.

mod aws;
mod azure;
mod generators;
mod interface;
mod kubernetes;
mod strings;
mod test;
mod ties;
mod token;

pub(crate) use self::interface::{Conventions, Subject, lookup};
pub(crate) use self::strings::guess;
pub(crate) use self::ties::{OnDelete, Tie};
pub(crate) use self::token::short;

pub(crate) fn of(package: &str) -> &'static dyn Conventions {
    match package {
        "aws" => &aws::Aws,
        "azure-native" => &azure::Arm,
        "azuread" => &azure::Entra,
        "kubernetes" => &kubernetes::Kubernetes,
        "random" | "tls" => &generators::Generators,
        "test" => &test::Test,
        _ => &interface::Plain,
    }
}
