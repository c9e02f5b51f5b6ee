//! What a program defines, by name alone.

use std::collections::{HashMap, HashSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

/// How a method takes `self`. Of several of one name, the last of these counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Receiver {
    Value,
    Shared,
    Mutable,
}

#[derive(Default)]
pub struct OwnNames {
    functions: HashMap<String, Option<Receiver>>,
    types: HashSet<String>,
    /// Each with the words in its definition.
    pub macros: HashMap<String, Vec<String>>,
    pub formats: bool,
    pub may_write_debug: bool,
    pub drops: bool,
    pub has_dyn: bool,
    pub lends_to_threads: bool,
    pub has_one_thread: bool,
    /// It could tell if another thread's lock were taken for a look.
    pub tries_locks: bool,
    pub has_allocator: bool,
    pub denies_lints: bool,
}

impl OwnNames {
    /// `code` is that of all the files. A wrong guess from it costs only a little detail or time.
    pub fn of<'a>(files: impl IntoIterator<Item = &'a syn::File>, code: &str) -> Self {
        let threads = code.matches("spawn(").count() + code.matches("spawn_scoped(").count();
        let lends_to_threads = threads > 0 && code.contains("scope");
        let formats = code.contains("fn fmt");
        let mut names = Self {
            formats,
            may_write_debug: formats && code.contains("Debug for"),
            drops: code.contains("Drop for"),
            has_dyn: code.contains("dyn "),
            lends_to_threads,
            has_one_thread: threads == 1 && !lends_to_threads,
            tries_locks: threads > 0
                && ["try_lock", "try_read", "try_write"].iter().any(|it| code.contains(it)),
            has_allocator: code.contains("#[global_allocator]"),
            denies_lints: code.contains("deny(") || code.contains("forbid("),
            ..Self::default()
        };
        files.into_iter().for_each(|file| names.visit_file(file));
        names
    }

    pub fn has_function(&self, name: &str) -> bool {
        self.functions.contains_key(name)
    }

    pub fn has_type(&self, name: &str) -> bool {
        name == "Self" || self.types.contains(name)
    }

    pub fn receiver_of(&self, method: &str) -> Option<Receiver> {
        *self.functions.get(method)?
    }
}

impl Visit<'_> for OwnNames {
    fn visit_signature(&mut self, signature: &syn::Signature) {
        let receiver = signature.receiver().map(|receiver| match receiver.kind {
            syn::ReceiverKind::Reference(_, _, None) => Receiver::Shared,
            syn::ReceiverKind::Reference(..) => Receiver::Mutable,
            _ => Receiver::Value,
        });
        let known = self.functions.entry(signature.ident.to_string()).or_default();
        *known = receiver.max(*known);
    }

    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Struct(syn::ItemStruct { ident, .. })
            | syn::Item::Enum(syn::ItemEnum { ident, .. })
            | syn::Item::Type(syn::ItemType { ident, .. }) => {
                _ = self.types.insert(ident.to_string())
            }
            syn::Item::Macro(syn::ItemMacro { ident: Some(name), mac, .. }) => {
                self.macros.insert(name.to_string(), free_words(mac.tokens.clone()));
            }
            _ => visit::visit_item(self, item),
        }
    }
}

/// The words in `tokens` that could be variables: those that follow no `.` and no `$`.
pub fn free_words(tokens: TokenStream) -> Vec<String> {
    let (mut words, mut marks) = (Vec::new(), String::new());
    for token in tokens {
        match token {
            TokenTree::Punct(mark) => {
                marks.push(mark.as_char());
                continue;
            }
            TokenTree::Group(group) => words.extend(free_words(group.stream())),
            TokenTree::Ident(word) if marks.ends_with("..") || !marks.ends_with(['.', '$']) => {
                words.push(word.to_string());
            }
            _ => {}
        }
        marks.clear();
    }
    words
}
