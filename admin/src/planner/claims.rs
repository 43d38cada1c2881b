//! One owner: which cloud resource a program or a state lays claim to, by its id or by an explicit name.

use std::collections::BTreeMap;

use engine::state::StateResource;
use engine::{Properties, State, Value};
use serde_json::Value as Json;
use utils::StackId;
use utils::internal::Snapshot;
use utils::program::{Expr, Function, Reference, Source, package_of};

use super::names::{Scope, naming};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Claim {
    /// `project/stack`.
    pub stack: String,
    pub resource: String,
    pub token: String,
    pub key: Key,
    place: Place,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Key {
    Id(String),
    /// The name, then the parents that it is unique within.
    Name(Vec<String>),
}

/// Where a provider puts a resource, as far as its settings show.
#[derive(Debug, Clone, PartialEq)]
struct Place {
    account: Option<String>,
    region: Option<String>,
    /// Equal for two providers that sign in alike, for when the account is not shown.
    identity: Option<String>,
}

/// The value of a reference, if it is known before the stack runs.
pub(crate) type Lookup<'a> = &'a dyn Fn(&Reference) -> Option<Value>;

impl Claim {
    /// Only what is shown to be the same counts, so that dev and prod in two accounts may share every name.
    pub fn is_same_as(&self, other: &Self) -> bool {
        if self.key != other.key || self.token != other.token {
            return false;
        }
        let (ours, theirs) = (&self.place, &other.place);
        let alike = ours.identity.is_some() && ours.identity == theirs.identity;
        let same_account = ours.account.as_ref().zip(theirs.account.as_ref()).map_or(alike, |(a, b)| a == b);
        let is_whole_path =
            matches!(&self.key, Key::Id(id) if id.starts_with("/subscriptions/") || id.starts_with("arn:"));
        match naming(&self.token).map_or(Scope::Region, |(scope, _)| scope) {
            _ if is_whole_path => true,
            Scope::World => true,
            Scope::Account => same_account,
            Scope::Region => same_account && ours.region == theirs.region && (ours.region.is_some() || alike),
        }
    }

    pub fn with_id(&self, id: &str) -> Self {
        Self { key: Key::Id(folded(&self.token, id)), ..self.clone() }
    }

    /// The id or the name, for a message.
    pub fn label(&self) -> &str {
        match &self.key {
            Key::Id(id) => id,
            Key::Name(parts) => parts.first().map_or("", String::as_str),
        }
    }
}

/// Claims, for finding those that are the same as another.
pub(crate) struct Index<'a>(BTreeMap<&'a Key, Vec<&'a Claim>>);

impl<'a> Index<'a> {
    pub fn of(claims: &'a [Claim]) -> Self {
        let mut by_key = BTreeMap::<_, Vec<_>>::new();
        claims.iter().for_each(|claim| by_key.entry(&claim.key).or_default().push(claim));
        Self(by_key)
    }

    pub fn same_as(&self, claim: &Claim) -> Vec<&'a Claim> {
        self.0
            .get(&claim.key)
            .into_iter()
            .flatten()
            .copied()
            .filter(|other| other.is_same_as(claim))
            .collect()
    }
}

/// The claims that the code alone shows. Two reads of one export are the same, whatever its value.
pub(crate) fn in_code(id: &StackId, snapshot: &Snapshot) -> Vec<Claim> {
    of_program(id, snapshot, &|_| None)
}

pub(crate) fn of_program(id: &StackId, snapshot: &Snapshot, lookup: Lookup<'_>) -> Vec<Claim> {
    let known = |exprs: BTreeMap<String, Expr>| -> Properties {
        exprs.into_iter().map(|(key, expr)| (key, resolve(&expr, lookup))).collect()
    };
    let mut claims = Vec::new();
    for (name, resource) in &snapshot.program.resources {
        if resource.import.is_none() && naming(&resource.token).is_none() {
            continue;
        }
        let settings =
            known(snapshot.provider_settings(package_of(&resource.token), resource.provider.as_deref()));
        let inputs = known(resource.sent_inputs().unwrap_or_default());
        let place = place(&resource.token, id.env(), &settings, &inputs);
        claims.extend(keys(&resource.token, resource.import.as_deref(), &inputs).map(|key| Claim {
            stack: id.to_string(),
            resource: name.clone(),
            token: resource.token.clone(),
            key,
            place: place.clone(),
        }));
    }
    claims
}

pub(crate) fn has_names(state: &State) -> bool {
    state.owned().any(|resource| naming(&resource.token).is_some())
}

pub(crate) fn of_state(stack: &str, state: &State) -> Vec<Claim> {
    state.owned().flat_map(|resource| of_resource(stack, state, resource)).collect()
}

pub(crate) fn of_resource(stack: &str, state: &State, resource: &StateResource) -> Vec<Claim> {
    let env = stack.parse::<StackId>().map_or_else(|_| stack.to_owned(), |id| id.env().to_owned());
    let settings = state.provider_of(resource).map(|provider| provider.inputs.clone()).unwrap_or_default();
    let mut place = place(&resource.token, &env, &settings, &resource.inputs);
    let arn = resource.outputs.get("arn").and_then(Value::as_str);
    let account_of_arn = arn.and_then(|arn| arn.split(':').nth(4)).filter(|account| !account.is_empty());
    // The sandbox's ARNs all name one account, so they count only where a pin allows several.
    if place.account.is_none() && settings.contains_key("allowedAccountIds") {
        place.account = account_of_arn.map(str::to_owned);
    }
    let claim = |key| Claim {
        stack: stack.to_owned(),
        resource: resource.name().to_owned(),
        token: resource.token.clone(),
        key,
        place: place.clone(),
    };
    keys(&resource.token, Some(&resource.id), &resource.inputs).map(claim).collect()
}

fn keys(token: &str, id: Option<&str>, inputs: &Properties) -> impl Iterator<Item = Key> + use<> {
    let part = |path: &&str| {
        let mut steps = path.split('.');
        let mut value = steps.next().and_then(|key| inputs.get(key));
        for key in steps {
            value = match value {
                Some(Value::Map(map)) => map.get(key),
                other => other,
            };
        }
        match value {
            None | Some(Value::Null) => Some(String::new()),
            Some(Value::String(text)) => Some(folded(token, text)),
            Some(_) => None,
        }
    };
    let name = naming(token).and_then(|(_, paths)| paths.iter().map(part).collect::<Option<Vec<_>>>());
    let name = name.filter(|parts| parts.first().is_some_and(|first| !first.is_empty()));
    id.map(|id| Key::Id(folded(token, id))).into_iter().chain(name.map(Key::Name))
}

/// Azure ignores case.
fn folded(token: &str, text: &str) -> String {
    if token.starts_with("azure") { text.to_lowercase() } else { text.to_owned() }
}

fn place(token: &str, env: &str, settings: &Properties, inputs: &Properties) -> Place {
    // A default provider's state has lists and maps as JSON text.
    let decoded = |value: &Value| match value.as_str().map(serde_json::from_str::<Json>) {
        Some(Ok(json @ (Json::Array(_) | Json::Object(_)))) => json,
        _ => value.to_masked_json(),
    };
    let is_hidden = |value: &Value| value.has_unknown() || value.has_secret();
    let setting = |name: &str| settings.get(name).filter(|value| !is_hidden(value)).map(decoded);
    let account = match setting("allowedAccountIds") {
        Some(Json::Array(accounts)) if accounts.len() == 1 => accounts.into_iter().next(),
        _ => setting("subscriptionId"),
    };
    let signs_in = |name: &String| match package_of(token) {
        "aws" => ["accessKey", "profile", "assumeRole", "assumeRoles"].contains(&name.as_str()),
        "azure-native" => name == "clientId",
        "kubernetes" => ["kubeconfig", "context", "cluster", "namespace"].contains(&name.as_str()),
        _ => name != "version" && !name.starts_with("__"),
    };
    let credentials: Vec<_> = settings.iter().filter(|(name, _)| signs_in(name)).collect();
    let region = inputs.get("region").or(settings.get("region"));
    // A kubeconfig names its cluster whole. Anything else may come from the environment's variables.
    let env = if settings.contains_key("kubeconfig") { "" } else { env };
    let is_shown = !credentials.iter().map(|(_, value)| *value).chain(region).any(is_hidden);
    let credentials: Json =
        credentials.into_iter().map(|(name, value)| (name.clone(), decoded(value))).collect();
    Place {
        account: account.and_then(|account| Some(account.as_str()?.to_lowercase())),
        region: region.and_then(Value::as_str).map(str::to_owned),
        identity: is_shown.then(|| format!("{env} {credentials}")),
    }
}

fn resolve(expr: &Expr, lookup: Lookup<'_>) -> Value {
    match expr {
        Expr::List(items) => Value::List(items.iter().map(|item| resolve(item, lookup)).collect()),
        Expr::Map(map) => {
            Value::Map(map.iter().map(|(key, it)| (key.clone(), resolve(it, lookup))).collect())
        }
        Expr::Ref(reference) => lookup(reference).unwrap_or_else(|| match reference.source {
            Source::Stack(_) => format!("${{{reference}}}").into(),
            _ => Value::Unknown,
        }),
        Expr::Apply(Function::Concat, parts) => match resolve(parts, lookup) {
            Value::List(parts) if !parts.iter().any(Value::has_secret) => parts
                .iter()
                .map(Value::as_str)
                .collect::<Option<String>>()
                .map_or(Value::Unknown, Value::from),
            _ => Value::Unknown,
        },
        plain => plain.to_plain_json().as_ref().map_or(Value::Unknown, Value::from_json),
    }
}
