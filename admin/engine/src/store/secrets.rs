//! Decrypting a state whose key comes from a passphrase or from AWS KMS.

use std::num::NonZeroU32;

use anyhow::{Context, Result, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use ring::aead::{AES_256_GCM, Aad, LessSafeKey, Nonce, UnboundKey};
use ring::pbkdf2;
use serde_json::Value as Json;

use super::aws;
use super::memo::Memo;
use crate::Pulumi;
use crate::cli::Variables;
use crate::state::{SecretsKeys, SecretsProvider};
use crate::value::{SECRET, SIGNATURE};

const ROUNDS: NonZeroU32 = NonZeroU32::new(1_000_000).unwrap();

/// Gives each secret its `plaintext`, as `stack export --show-secrets` does.
pub(crate) fn reveal(pulumi: &Pulumi, provider: &SecretsProvider, deployment: &mut Json) -> Result<()> {
    let key = UnboundKey::new(&AES_256_GCM, &key(pulumi, provider)?).ok().context("no AES key")?;
    let key = LessSafeKey::new(key);
    open_each(deployment, &|ciphertext| decrypt(&key, ciphertext).context("the wrong key"))
}

fn open_each(json: &mut Json, open: &dyn Fn(&str) -> Result<String>) -> Result<()> {
    match json {
        Json::Object(map) if map.get(SIGNATURE).is_some_and(|kind| kind == SECRET) => {
            if let Some(Json::String(ciphertext)) = map.remove("ciphertext") {
                let mut inner = serde_json::from_str(&open(&ciphertext)?)?;
                // The "ciphertext" of a secret inside a secret is not encrypted again.
                open_each(&mut inner, &|text| Ok(text.to_owned()))?;
                map.insert("plaintext".to_owned(), inner.to_string().into());
            }
            Ok(())
        }
        Json::Object(map) => map.values_mut().try_for_each(|value| open_each(value, open)),
        Json::Array(items) => items.iter_mut().try_for_each(|item| open_each(item, open)),
        _ => Ok(()),
    }
}

fn decrypt(key: &LessSafeKey, ciphertext: &str) -> Option<String> {
    let (nonce, sealed) = ciphertext.strip_prefix("v1:")?.split_once(':')?;
    let nonce = Nonce::try_assume_unique_for_key(&BASE64_STANDARD.decode(nonce).ok()?).ok()?;
    let mut sealed = BASE64_STANDARD.decode(sealed).ok()?;
    String::from_utf8(key.open_in_place(nonce, Aad::empty(), &mut sealed).ok()?.to_vec()).ok()
}

fn key(pulumi: &Pulumi, provider: &SecretsProvider) -> Result<Vec<u8>> {
    static DERIVED: Memo<(String, Vec<u8>), Vec<u8>> = Memo::new();
    static FETCHED: Memo<(String, String, Variables), Vec<u8>> = Memo::new();
    match (provider.kind.as_str(), &provider.state) {
        ("passphrase", SecretsKeys { salt: Some(salt), .. }) => {
            let salt = salt.strip_prefix("v1:").and_then(|rest| rest.split(':').next()).context("no salt")?;
            let (passphrase, salt) = (passphrase(pulumi)?, BASE64_STANDARD.decode(salt)?);
            DERIVED.get((passphrase.clone(), salt.clone()), || {
                let mut key = vec![0; AES_256_GCM.key_len()];
                pbkdf2::derive(pbkdf2::PBKDF2_HMAC_SHA256, ROUNDS, &salt, passphrase.as_bytes(), &mut key);
                Ok(key)
            })
        }
        ("cloud", SecretsKeys { url: Some(url), encryptedkey: Some(encrypted), .. }) => {
            let asked = (url.clone(), encrypted.clone(), pulumi.variables.clone());
            FETCHED.get(asked, || aws::decrypt_key(pulumi, url, encrypted))
        }
        _ => bail!("another secrets provider"),
    }
}

fn passphrase(pulumi: &Pulumi) -> Result<String> {
    if let Some(passphrase) = pulumi.variable("PULUMI_CONFIG_PASSPHRASE") {
        return Ok(passphrase);
    }
    let file = pulumi.setting("PULUMI_CONFIG_PASSPHRASE_FILE").context("no passphrase")?;
    Ok(std::fs::read_to_string(pulumi.folder().join(file))?.trim().to_owned())
}
