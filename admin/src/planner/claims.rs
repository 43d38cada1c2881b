//! A claim is a program's or a state's hold on one cloud resource, by its id or by an explicit name. Two claims on
//! the same resource are two owners.

use std::collections::BTreeMap;

use engine::state::{StateResource, is_default_provider};
use engine::{Properties, State, Value};
use utils::StackId;
use utils::internal::Snapshot;
use utils::program::{Expr, Function, Program, Reference, Resource, Source, package_of};

use super::names::{Scope, canonical_type, naming};
use super::place::{Place, Provider, SecretConfig, Surroundings};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Claim {
    /// `project/stack`.
    pub stack: String,
    /// The resource's logical name.
    pub resource: String,
    pub token: String,
    pub key: Key,
    place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Id(String),
    /// The name, and then the parents that it is unique within.
    Name(Vec<String>),
}

/// Gives the value of a reference, if that is known before the stack runs.
pub(crate) type Lookup<'a> = &'a dyn Fn(&Reference) -> Option<Value>;

impl Claim {
    /// Whether both are shown to be on one cloud resource.
    pub fn is_same_as(&self, other: &Self) -> bool {
        if self.key != other.key || canonical_type(&self.token) != canonical_type(&other.token) {
            return false;
        }
        match self.scope() {
            Scope::World => true,
            Scope::Account => self.place.is_same_account(&other.place),
            Scope::Region => {
                self.place.is_same_account(&other.place) && self.place.is_same_region(&other.place)
            }
        }
    }

    fn scope(&self) -> Scope {
        match &self.key {
            // An ARN and an Azure id have the account in them.
            Key::Id(id) if id.starts_with("arn:") || id.starts_with("/subscriptions/") => Scope::World,
            _ => naming(&self.token).map_or(Scope::Region, |naming| naming.scope),
        }
    }

    pub fn is_by_name(&self) -> bool {
        matches!(self.key, Key::Name(_))
    }

    pub fn with_id(&self, id: &str) -> Self {
        Self { key: Key::Id(comparable(&self.token, id)), ..self.clone() }
    }

    /// The id or the name, for a message.
    pub fn label(&self) -> &str {
        match &self.key {
            Key::Id(id) => id,
            Key::Name(parts) => parts.first().map_or("", String::as_str),
        }
    }
}

/// Finds the claims that are the same as another without comparing it with all of them.
pub(crate) struct Index<'a> {
    by_key: BTreeMap<&'a Key, Vec<&'a Claim>>,
}

impl<'a> Index<'a> {
    pub fn of(claims: &'a [Claim]) -> Self {
        let mut by_key = BTreeMap::<_, Vec<_>>::new();
        for claim in claims {
            by_key.entry(&claim.key).or_default().push(claim);
        }
        Self { by_key }
    }

    pub fn same_as(&self, claim: &Claim) -> Vec<&'a Claim> {
        let with_its_key = self.by_key.get(&claim.key).into_iter().flatten();
        with_its_key.copied().filter(|other| other.is_same_as(claim)).collect()
    }
}

/// The claims that a snapshot alone shows.
pub(crate) fn in_code(id: &StackId, snapshot: &Snapshot) -> Vec<Claim> {
    of_program(id, snapshot, &Surroundings::default(), &|_| None)
}

pub(crate) fn may_have_any(program: &Program) -> bool {
    program.resources.values().any(may_claim)
}

fn may_claim(resource: &Resource) -> bool {
    resource.import.is_some() || naming(&resource.token).is_some()
}

pub(crate) fn of_program(
    id: &StackId,
    snapshot: &Snapshot,
    surroundings: &Surroundings,
    lookup: Lookup<'_>,
) -> Vec<Claim> {
    let resolve_all = |exprs: BTreeMap<String, Expr>| -> Properties {
        exprs.into_iter().map(|(key, expr)| (key, resolve(&expr, lookup))).collect()
    };
    let stack = id.to_string();
    let no_secrets = SecretConfig::default();
    let secret_config = surroundings.secret_config.get(id).unwrap_or(&no_secrets);
    let mut claims = Vec::new();
    for (name, resource) in snapshot.program.resources.iter().filter(|(_, it)| may_claim(it)) {
        let package = package_of(&resource.token);
        let provider_name = resource.provider.as_deref();
        let provider = Provider {
            stack: &stack,
            name: provider_name,
            package,
            settings: resolve_all(snapshot.provider_settings(package, provider_name)),
            ciphertexts: snapshot.secret_provider_settings(
                package,
                provider_name,
                &secret_config.ciphertexts,
            ),
            may_have_more: secret_config.may_have_more,
        };
        // An override that cannot be applied is a mistake, which keeps the stack from being deployed at all.
        let inputs = resolve_all(resource.sent_inputs().unwrap_or_default());
        let place = Place::of(&provider, &resource.token, &inputs, surroundings);
        for key in keys(&resource.token, resource.import.as_deref(), &inputs) {
            let token = resource.token.clone();
            claims.push(Claim {
                stack: stack.clone(),
                resource: name.clone(),
                token,
                key,
                place: place.clone(),
            });
        }
    }
    claims
}

/// Whether the state has a resource of a type whose names are unique.
pub(crate) fn has_names(state: &State) -> bool {
    state.owned().any(|resource| naming(&resource.token).is_some())
}

pub(crate) fn of_state(stack: &str, state: &State, surroundings: &Surroundings) -> Vec<Claim> {
    state.owned().flat_map(|resource| of_resource(stack, state, resource, surroundings)).collect()
}

pub(crate) fn of_resource(
    stack: &str,
    state: &State,
    resource: &StateResource,
    surroundings: &Surroundings,
) -> Vec<Claim> {
    let stored = state.provider_of(resource);
    let provider = Provider {
        stack,
        name: stored.filter(|it| !is_default_provider(&it.token, &it.urn)).map(StateResource::name),
        package: package_of(&resource.token),
        settings: stored.map(|it| it.inputs.clone()).unwrap_or_default(),
        ciphertexts: BTreeMap::new(),
        may_have_more: false,
    };
    let mut place = Place::of(&provider, &resource.token, &resource.inputs, surroundings);
    if let Some(arn) = resource.outputs.get("arn").and_then(Value::as_str) {
        place.narrow_by_arn(arn);
    }
    let claim = |key| Claim {
        stack: stack.to_owned(),
        resource: resource.name().to_owned(),
        token: resource.token.clone(),
        key,
        place: place.clone(),
    };
    keys(&resource.token, Some(&resource.id), &resource.inputs).into_iter().map(claim).collect()
}

fn keys(token: &str, id: Option<&str>, inputs: &Properties) -> Vec<Key> {
    let mut keys = Vec::new();
    if let Some(id) = id {
        keys.push(Key::Id(comparable(token, id)));
    }
    if let Some(name) = explicit_name(token, inputs) {
        keys.push(Key::Name(name));
    }
    keys
}

/// It is `None` if the name is left to Pulumi, or if any part of it is secret or not known yet.
fn explicit_name(token: &str, inputs: &Properties) -> Option<Vec<String>> {
    let mut parts = Vec::new();
    for path in naming(token)?.inputs {
        match input_at(inputs, path) {
            None | Some(Value::Null) => parts.push(String::new()),
            Some(Value::String(text)) => parts.push(comparable(token, text)),
            Some(_) => return None,
        }
    }
    if parts.first()?.is_empty() { None } else { Some(parts) }
}

/// The input at a path such as `metadata.name`. If the path leads through a value that is not known, it is that.
fn input_at<'a>(inputs: &'a Properties, path: &str) -> Option<&'a Value> {
    let Some((first, rest)) = path.split_once('.') else { return inputs.get(path) };
    match inputs.get(first)? {
        Value::Map(inner) => input_at(inner, rest),
        other => Some(other),
    }
}

/// Azure ignores case in names and ids.
fn comparable(token: &str, text: &str) -> String {
    if token.starts_with("azure") { text.to_lowercase() } else { text.to_owned() }
}

/// An expression's value, as far as it is known before the stack runs.
fn resolve(expr: &Expr, lookup: Lookup<'_>) -> Value {
    match expr {
        Expr::List(items) => Value::List(items.iter().map(|item| resolve(item, lookup)).collect()),
        Expr::Map(map) => {
            Value::Map(map.iter().map(|(key, it)| (key.clone(), resolve(it, lookup))).collect())
        }
        Expr::Ref(reference) => lookup(reference).unwrap_or_else(|| match reference.source {
            // Two reads of one export are equal whatever its value, so the reference's own text stands in for it.
            Source::Stack(_) => format!("${{{reference}}}").into(),
            _ => Value::Unknown,
        }),
        Expr::Apply(Function::Concat, parts) => match resolve(parts, lookup) {
            Value::List(parts) if !parts.iter().any(Value::has_secret) => {
                let text: Option<String> = parts.iter().map(Value::as_str).collect();
                text.map_or(Value::Unknown, Value::from)
            }
            _ => Value::Unknown,
        },
        plain => plain.to_plain_json().as_ref().map_or(Value::Unknown, Value::from_json),
    }
}
