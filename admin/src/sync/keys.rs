//! A stack's keys, as its file and its state each write them.

use engine::state::SecretsProvider;
use serde_json::{Value, json};

pub const PASSPHRASE: &str = "passphrase";

/// The sandbox guards nothing, so its passphrase is no secret. One salt for all its stacks saves deriving a key
/// for each stack that a run reads.
pub const OPEN_PASSPHRASE: &str = "sandbox";
const OPEN_SALT: &str = "v1:sJWiRHXD0Io=:v1:DAHsds+8nzCsVCDV:maWNfxE9r1eUP1syoWDhH6Mf73Oo1Q==";

/// What decrypts a stack's secrets.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Keys {
    pub salt: Option<String>,
    pub provider: Option<String>,
    pub encrypted_key: Option<String>,
}

impl Keys {
    /// The keys that go with [`OPEN_PASSPHRASE`].
    pub(crate) fn open() -> Self {
        Self { salt: Some(OPEN_SALT.to_owned()), ..Self::default() }
    }

    pub(crate) fn of_state(provider: SecretsProvider) -> Self {
        let SecretsProvider { kind, state } = provider;
        match kind.as_str() {
            "cloud" => Self { provider: state.url, encrypted_key: state.encryptedkey, salt: None },
            _ => Self { salt: state.salt, ..Self::default() },
        }
    }

    /// The `secrets_providers` of a state that these keys decrypt.
    pub(crate) fn for_state(&self) -> Option<Value> {
        match self {
            Self { provider: Some(url), encrypted_key: Some(key), .. } => {
                Some(json!({"type": "cloud", "state": {"url": url, "encryptedkey": key}}))
            }
            Self { salt: Some(salt), .. } => Some(json!({"type": PASSPHRASE, "state": {"salt": salt}})),
            _ => None,
        }
    }

    /// So it is before the stack is created, and when Pulumi Cloud holds its key.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The secrets provider that they belong to, as `secretsProvider` names it.
    pub(crate) fn provider_name(&self) -> Option<&str> {
        self.provider.as_deref().or(self.salt.as_ref().map(|_| PASSPHRASE))
    }
}
