//! Which deployed resources a piece of text means, and who uses them.

use engine::state::StateResource;
use engine::{State, Value};
use utils::internal::PropertyPath;

use super::deployed::States;
use super::names::naming;
use super::uses::{self, User};

/// Where providers keep the name that a resource has in the cloud.
const NAMES: [&str; 4] = ["name", "bucket", "identifier", "metadata.name"];
/// The id of such a resource may be its random value itself, in one encoding or another.
const RANDOM: &str = "random:";
/// How the names of inputs end that hold a resource's content or credentials. Providers make no id from those.
const CONTENTS: [&str; 24] = [
    "args",
    "body",
    "certificate",
    "code",
    "config",
    "configuration",
    "content",
    "credentials",
    "data",
    "definitions",
    "environment",
    "password",
    "policy",
    "privatekey",
    "profile",
    "properties",
    "secret",
    "secrets",
    "settings",
    "spec",
    "string",
    "token",
    "value",
    "values",
];

/// How well the text fits, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Part,
    /// The text has more than the resource's id, as the ARN of an object has the ARN of its bucket.
    Around,
}

pub(crate) struct Match<'a> {
    pub stack: &'a str,
    pub state: &'a State,
    pub resource: &'a StateResource,
    pub known_as: KnownAs<'a>,
    fit: Fit,
}

/// What the cloud calls a resource. Nothing else of a state is searched or shown.
#[derive(Default)]
pub(crate) struct KnownAs<'a> {
    pub id: Option<&'a str>,
    pub arn: Option<&'a str>,
    pub name: Option<&'a str>,
}

impl<'a> KnownAs<'a> {
    /// Pulumi never encrypts an id, so one that may have been made from a secret is left out with all the rest.
    fn of(resource: &'a StateResource) -> Self {
        let is_secret = |path: &&str| {
            let sides = [&resource.inputs, &resource.outputs];
            sides.into_iter().filter_map(|side| at(side, path)).any(Value::has_secret)
                || resource.secret_outputs.iter().any(|key| key == path)
        };
        let is_a_random_secret =
            resource.token.starts_with(RANDOM) && resource.outputs.values().any(Value::has_secret);
        let may_be_in_its_id = possible_parts_of_id(resource);
        if is_a_random_secret || NAMES.iter().chain(&["id", "arn"]).chain(&may_be_in_its_id).any(is_secret) {
            return Self::default();
        }
        let output = |path: &str| at(&resource.outputs, path)?.as_str();
        Self { id: Some(&resource.id), arn: output("arn"), name: NAMES.into_iter().find_map(output) }
    }

    fn all(&self) -> impl Iterator<Item = &'a str> {
        [self.id, self.arn, self.name].into_iter().flatten()
    }
}

/// The inputs that the provider may have made the id from. Where we do not know how a type is named, that is any input
/// but its contents.
fn possible_parts_of_id(resource: &StateResource) -> Vec<&str> {
    if let Some(naming) = naming(&resource.token) {
        return naming.inputs.to_vec();
    }
    let is_content = |key: &str| CONTENTS.iter().any(|ending| key.to_lowercase().ends_with(ending));
    resource.inputs.keys().map(String::as_str).filter(|key| !is_content(key)).collect()
}

/// The value at a path, or the secret that is on the way there.
fn at<'a>(properties: &'a engine::Properties, path: &str) -> Option<&'a Value> {
    let path = PropertyPath::parse(path)?;
    match properties.get(path.first_key())? {
        secret @ Value::Secret(_) => Some(secret),
        top => top.at(path.steps().get(1..)?),
    }
}

/// Case does not count, since Azure spells one id in several ways.
fn fit(text: &str, resource: &StateResource, known_as: &KnownAs<'_>) -> Option<Fit> {
    let lowercase = text.to_lowercase();
    let names: Vec<_> = known_as.all().chain([resource.name()]).map(str::to_lowercase).collect();
    let is_inside = |identifier: &str| Value::from(lowercase.as_str()).mentions(&identifier.to_lowercase());
    if resource.urn == text || names.contains(&lowercase) {
        Some(Fit::Whole)
    } else if names.iter().any(|name| name.contains(&lowercase)) {
        Some(Fit::Part)
    } else if known_as.id.is_some() && resource.identifiers().any(is_inside) {
        Some(Fit::Around)
    } else {
        None
    }
}

/// The cloud resources that the text means, the best matches first.
pub(crate) fn matches<'a>(states: &'a States, text: &str) -> Vec<Match<'a>> {
    let mut found = Vec::new();
    for (stack, state) in states.readable() {
        for resource in state.owned() {
            let known_as = KnownAs::of(resource);
            if let Some(fit) = fit(text, resource, &known_as) {
                found.push(Match { stack, state, resource, known_as, fit });
            }
        }
    }
    // The id of an Azure resource has the ids of all that it lies in, which is not what was asked for.
    if found.iter().any(|it| it.fit != Fit::Around) {
        found.retain(|it| it.fit != Fit::Around);
    }
    found.sort_by_key(|it| (it.fit, it.stack, it.resource.name(), it.resource.delete));
    found
}

/// The resources that use it, first those of its own stack.
pub(crate) fn users(states: &States, found: &Match<'_>) -> Vec<User> {
    let origin = found.resource.origin();
    let usage = uses::usage(states, found.stack);
    let uses_it =
        |it: &&StateResource| usage.uses.get(&it.origin()).is_some_and(|used| used.contains(&origin));
    let as_user =
        |it: &StateResource| User { stack: found.stack.to_owned(), resource: Some(it.name().to_owned()) };
    let mut users: Vec<_> = found.state.owned().filter(uses_it).map(as_user).collect();
    users.sort();
    users.dedup();
    users.extend(uses::users_of(states, found.stack, &[origin.clone()].into()).into_values().flatten());
    users
}

#[test]
fn an_id_is_withheld_if_it_may_have_been_made_from_a_secret_input() {
    let is_shown = |token: &str, input: &str, value: Value| {
        let resource = StateResource {
            token: token.to_owned(),
            id: "hunter2".to_owned(),
            inputs: [(input.to_owned(), value)].into(),
            ..StateResource::default()
        };
        KnownAs::of(&resource).all().count() > 0
    };
    for (token, input, is_shown_if_secret) in [
        ("aws:cloudwatch/dashboard:Dashboard", "dashboardName", false),
        ("aws:rds/instance:Instance", "username", true),
        ("aws:ses/emailIdentity:EmailIdentity", "email", false),
        ("aws:s3/bucketObjectv2:BucketObjectv2", "key", false),
        ("aws:secretsmanager/secretVersion:SecretVersion", "secretId", false),
        ("aws:secretsmanager/secretVersion:SecretVersion", "secretString", true),
        ("aws:ec2/instance:Instance", "userData", true),
        ("azure-native:dbforpostgresql:Server", "administratorLoginPassword", true),
    ] {
        assert!(is_shown(token, input, "hunter2".into()), "{token} {input}");
        assert_eq!(
            is_shown(token, input, Value::Unknown.into_secret()),
            is_shown_if_secret,
            "{token} {input}"
        );
    }
}
