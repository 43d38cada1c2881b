//! Passing a parent's aliases on to its children.
//!
//! The engine does this too, but only in the update that renames the parent. If that update stops early, the next
//! would replace the children that it did not reach.

use crate::Stack;
use crate::program::{Alias, Resource};

impl Stack {
    /// Gives a resource the identity that it had under each alias of its parent. A name that starts with the
    /// parent's then started with the parent's earlier name.
    pub(super) fn inherit_aliases(&self, name: &str, resource: &mut Resource) {
        let parent = resource.parent.as_ref().and_then(|parent| self.program.resources.get_key_value(parent));
        let Some((parent_name, parent)) = parent else { return };
        let under_this_parent = resource.aliases.iter().filter(|alias| alias.parent_types.is_none()).cloned();
        let own: Vec<_> = [Alias::default()].into_iter().chain(under_this_parent).collect();
        for earlier in &parent.aliases {
            for alias in &own {
                let rest = alias.name.as_deref().unwrap_or(name).strip_prefix(parent_name.as_str());
                let renamed = earlier.name.as_ref().zip(rest).map(|(start, rest)| format!("{start}{rest}"));
                let inherited = Alias {
                    name: renamed.or_else(|| alias.name.clone()).filter(|former| former != name),
                    token: alias.token.clone(),
                    parent_types: self.types_under_alias(parent_name, earlier),
                };
                if inherited != Alias::default() && !resource.aliases.contains(&inherited) {
                    resource.aliases.push(inherited);
                }
            }
        }
    }

    /// The types of a resource's parents and its own, outermost first, if the alias changes any.
    fn types_under_alias(&self, name: &str, alias: &Alias) -> Option<Vec<String>> {
        let mut types = self.program.lineage(name).filter_map(|it| Some(self.declared(it)?.token.clone()));
        let own = types.next()?;
        let mut parents: Vec<_> = types.collect();
        parents.reverse();
        let mut types = alias.parent_types.clone().unwrap_or(parents);
        types.push(alias.token.clone().unwrap_or(own));
        (alias.token.is_some() || alias.parent_types.is_some()).then_some(types)
    }
}
