//! Azure's rules for names. It enforces most of them only at create time, part way through a deploy.

use utils::{Problem, Stack};

/// How many characters the provider appends to the logical name of a top-level resource.
const SUFFIX: usize = 8;

/// What one kind of resource may be called.
#[derive(Debug, Clone, Copy)]
pub(super) struct NameRule {
    kind: &'static str,
    shortest: usize,
    longest: usize,
    auto_named: bool,
    letters: Letters,
    punctuation: &'static str,
    first: First,
    single_hyphens: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Letters {
    Lower,
    Any,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum First {
    Letter,
    Alphanumeric,
    Any,
}

pub(super) const GROUP: NameRule = NameRule { first: First::Any, ..auto("resource group", 90, "_-.()") };
pub(super) const NETWORK: NameRule = auto("virtual network", 64, "_-.");
pub(super) const PUBLIC_IP: NameRule = auto("public IP address", 80, "_-.");
pub(super) const FIREWALL: NameRule = auto("firewall", 56, "_-.");
pub(super) const REGISTRY: NameRule = auto("registry", 50, "").lower_case();
pub(super) const STORAGE: NameRule = auto("storage account", 24, "").lower_case();
pub(super) const MYSQL: NameRule = auto("MySQL server", 63, "-").lower_case();
pub(super) const VAULT: NameRule =
    NameRule { first: First::Letter, single_hyphens: true, ..auto("key vault", 24, "-") };
pub(super) const DNS_PREFIX: NameRule = exact("DNS prefix", 54, "-");
pub(super) const SUBNET: NameRule = exact("subnet", 80, "_-.");
pub(super) const CONTAINER: NameRule =
    NameRule { shortest: 3, single_hyphens: true, ..exact("blob container", 63, "-").lower_case() };
pub(super) const DATABASE: NameRule = exact("database", 63, "_-");
pub(super) const POOL: NameRule =
    NameRule { first: First::Letter, ..exact("node pool", 12, "").lower_case() };

const fn exact(kind: &'static str, longest: usize, punctuation: &'static str) -> NameRule {
    NameRule {
        kind,
        shortest: 1,
        longest,
        auto_named: false,
        letters: Letters::Any,
        punctuation,
        first: First::Alphanumeric,
        single_hyphens: false,
    }
}

const fn auto(kind: &'static str, longest: usize, punctuation: &'static str) -> NameRule {
    NameRule { auto_named: true, ..exact(kind, longest, punctuation) }
}

impl NameRule {
    const fn lower_case(self) -> Self {
        Self { letters: Letters::Lower, ..self }
    }

    /// Reports a name that Azure would refuse.
    #[track_caller]
    pub(super) fn check(&self, stack: &mut Stack, name: &str) {
        if let Some(advice) = self.advice(name) {
            let message =
                format!("Azure would refuse `{}` as the name of a {}", name.escape_debug(), self.kind);
            stack.report(Problem::new(message).hint(advice));
        }
    }

    fn advice(&self, name: &str) -> Option<String> {
        let allowed = |c: char| match self.letters {
            _ if self.punctuation.contains(c) => true,
            Letters::Lower => c.is_ascii_lowercase() || c.is_ascii_digit(),
            Letters::Any => c.is_ascii_alphanumeric(),
        };
        let limit = self.longest - if self.auto_named { SUFFIX } else { 0 };
        let alphanumeric = |c: char| c.is_ascii_alphanumeric();
        Some(if !name.chars().all(allowed) {
            let letters = if self.letters == Letters::Lower { "lower-case letters" } else { "letters" };
            match self.punctuation {
                "" => format!("use only {letters} and digits"),
                marks => format!("use only {letters}, digits and `{marks}`"),
            }
        } else if name.len() > limit && self.auto_named {
            format!("use at most {limit} characters: the limit is {}, and Pulumi adds {SUFFIX}", self.longest)
        } else if !(self.shortest..=limit).contains(&name.len()) {
            format!("use {} to {limit} characters", self.shortest)
        } else if self.first == First::Letter && !name.starts_with(|c: char| c.is_ascii_alphabetic()) {
            "start it with a letter".into()
        } else if self.first == First::Alphanumeric && !name.starts_with(alphanumeric) {
            "start it with a letter or a digit".into()
        } else if !self.auto_named && !name.ends_with(alphanumeric) {
            "end it with a letter or a digit".into()
        } else if self.single_hyphens && name.contains("--") {
            "use one hyphen at a time".into()
        } else {
            return None;
        })
    }
}

/// AKS puts its nodes in a group named `MC_<group>_<cluster>_<region>`, of at most 80 characters.
#[track_caller]
pub(super) fn check_node_group(stack: &mut Stack, group: &str, cluster: &str, region: &str) {
    let suffix = "x".repeat(SUFFIX);
    let node_group = format!("MC_{group}{suffix}_{cluster}{suffix}_{region}");
    if node_group.len() > 80 {
        let problem = Problem::new(format!("Azure would refuse the node resource group `{node_group}`"));
        let excess = node_group.len() - 80;
        stack.report(problem.hint(format!(
            "its limit is 80 characters: take {excess} from the names of the resource group and the cluster"
        )));
    }
}

/// Reports what is not an Entra object ID, such as a group's display name.
#[track_caller]
pub(super) fn check_object_id(stack: &mut Stack, id: &str) {
    let is_hex = id.chars().all(|c| c == '-' || c.is_ascii_hexdigit());
    if !is_hex || !id.split('-').map(str::len).eq([8, 4, 4, 4, 12]) {
        let problem = Problem::new(format!("`{}` is not an Entra object ID", id.escape_debug()));
        stack.report(problem.hint("find a group's with `az ad group show --group NAME --query id`"));
    }
}
