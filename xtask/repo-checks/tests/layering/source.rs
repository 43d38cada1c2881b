//! What one file of Rust imports and mentions, outside its tests.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit_mut::{self, VisitMut};

/// A path's segments, as written.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Source {
    /// What each imported or re-exported name stands for.
    pub imports: BTreeMap<String, Name>,
    /// Each path in its code and its private imports. A re-export alone is no mention.
    pub mentions: BTreeSet<Name>,
    pub methods: BTreeSet<String>,
}

impl Source {
    pub fn parse(text: &str) -> Self {
        let mut source = Self::default();
        source.visit_file_mut(&mut syn::parse_file(text).unwrap());
        source
    }

    fn import(&mut self, prefix: &[String], tree: &syn::UseTree, is_mention: bool) {
        let with = |last: &syn::Ident| [prefix, &[last.to_string()][..usize::from(last != "self")]].concat();
        let (alias, name) = match tree {
            syn::UseTree::Path(path) => {
                return self.import(&[prefix, &[path.ident.to_string()]].concat(), &path.tree, is_mention);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.import(prefix, it, is_mention));
            }
            syn::UseTree::Name(it) => (with(&it.ident).pop().unwrap(), with(&it.ident)),
            syn::UseTree::Rename(it) => (it.rename.to_string(), with(&it.ident)),
            syn::UseTree::Glob(_) => ("*".to_owned(), prefix.to_vec()),
        };
        self.mentions.extend(is_mention.then(|| name.clone()));
        self.imports.insert(alias, name);
    }

    /// A macro's arguments have no syntax tree, so paths and methods are picked out of their tokens.
    fn scan(&mut self, tokens: TokenStream) {
        let (mut name, mut before) = (Name::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(mark) => {
                    before.push(mark.as_char());
                    continue;
                }
                TokenTree::Ident(word) if before == "::" => name.push(word.to_string()),
                TokenTree::Ident(word) if before.ends_with('.') && !before.ends_with("..") => {
                    self.methods.insert(word.to_string());
                }
                TokenTree::Ident(word) => {
                    self.mentions.insert(std::mem::replace(&mut name, vec![word.to_string()]));
                }
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Literal(_) => {}
            }
            before.clear();
        }
        self.mentions.insert(name);
    }
}

fn is_test(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| match &attribute.meta {
        syn::Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        other => other.path().is_ident("test"),
    })
}

impl VisitMut for Source {
    fn visit_item_mut(&mut self, item: &mut syn::Item) {
        match item {
            syn::Item::Mod(it) if is_test(&it.attrs) => {}
            syn::Item::Fn(it) if is_test(&it.attrs) => {}
            syn::Item::Impl(it) if is_test(&it.attrs) => {}
            syn::Item::Use(it) if is_test(&it.attrs) => {}
            // What a macro's definition mentions counts where the macro is used.
            syn::Item::Macro(it) if it.ident.is_some() => {}
            syn::Item::Use(it) => self.import(&[], &it.tree, matches!(it.vis, syn::Visibility::Inherited)),
            _ => visit_mut::visit_item_mut(self, item),
        }
    }

    fn visit_visibility_mut(&mut self, _: &mut syn::Visibility) {}

    fn visit_path_mut(&mut self, path: &mut syn::Path) {
        self.mentions.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit_mut::visit_path_mut(self, path);
    }

    fn visit_expr_method_call_mut(&mut self, call: &mut syn::ExprMethodCall) {
        self.methods.insert(call.method.to_string());
        visit_mut::visit_expr_method_call_mut(self, call);
    }

    fn visit_macro_mut(&mut self, invocation: &mut syn::Macro) {
        self.scan(invocation.tokens.clone());
        visit_mut::visit_macro_mut(self, invocation);
    }
}
