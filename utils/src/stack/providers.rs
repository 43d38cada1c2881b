//! Which provider a resource gets, and that provider's settings.

use serde::de::DeserializeOwned;

use crate::config::from_value;
use crate::options::Inherited;
use crate::program::{PROVIDER_PREFIX, Resource, package_of};
use crate::{Options, Problem, Result, Stack};

impl Stack {
    /// A plain setting, such as `aws:region`, of the provider that a resource added here with these options would
    /// get: an explicit provider's own input, or else the stack's config.
    #[track_caller]
    pub fn provider_config<T: DeserializeOwned>(&mut self, key: &str, options: &Options) -> Result<T> {
        let setting = key.split_once(':').map_or(key, |(_, setting)| setting);
        let parent = options.own.parent.as_ref().or(self.scope.as_ref());
        let name = self.provider_for(&self.inherit(options.inherited.clone(), parent), key);
        let provider = name.as_ref().and_then(|name| self.program.resources.get_key_value(name));
        let Some((name, provider)) = provider.filter(|(_, it)| !it.inherits(setting, false)) else {
            return self.config(key);
        };
        let own = provider.sent_inputs()?.remove(setting).and_then(|value| value.to_plain_json());
        let value = own.ok_or_else(|| "it is not set, or is known only at deploy time".to_owned());
        let location = crate::problem::caller();
        value.and_then(|value| from_value(&value)).map_err(|why| {
            let problem = Problem::new(format!("`{setting}` of the provider `{name}` is needed here: {why}"));
            problem.at(location).hint("give the provider a plain value, such as one from config").into()
        })
    }

    /// A schema's default is not the provider's own input, so the stack's config wins over it.
    pub(super) fn drop_defaults_that_config_sets(&self, provider: &mut Resource, defaults: &[&str]) {
        let Some(package) = provider.provides().map(str::to_owned) else { return };
        for name in
            defaults.iter().filter(|name| self.context.config.contains_key(&format!("{package}:{name}")))
        {
            let mut without = provider.clone();
            without.inputs.remove(*name);
            if without.inherits(name, false) {
                *provider = without;
            }
        }
    }

    fn provides(&self, provider: &str, token: &str) -> bool {
        self.program.resources.get(provider).and_then(Resource::provides) == Some(package_of(token))
    }

    pub(super) fn provider_for(&self, inherited: &Inherited, token: &str) -> Option<String> {
        inherited.providers.iter().find(|provider| self.provides(provider, token)).cloned()
    }

    /// Falling back to the default provider would deploy to the wrong account or cluster.
    #[track_caller]
    pub(super) fn check_providers(&mut self, options: &Options, token: &str) {
        for provider in &options.inherited.providers {
            if !self.provides(provider, token) {
                let problem = Problem::new(format!("`{provider}` is not a provider for `{token}`"));
                self.report(
                    problem.hint(format!("pass a `{PROVIDER_PREFIX}{}` resource", package_of(token))),
                );
            }
        }
    }
}
