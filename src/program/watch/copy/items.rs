//! Finds the functions of a file, and teaches its types to show their parts.

use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Attribute, Fields, Generics, Ident};

use super::{Copier, RECORDER};
use crate::program::watch::protocol::Caller;
use crate::program::watch::spans::range_of;

struct Items<'c, 'a> {
    copier: &'c mut Copier<'a>,
    /// Of the methods in the present `impl`.
    caller: Caller,
}

impl Copier<'_> {
    pub(super) fn items(&mut self, file: &syn::File) {
        Items { copier: self, caller: Caller::Program }.visit_file(file);
    }

    /// Puts `text` at `offset`, for the type or the trait of this name.
    fn add_for_type(&mut self, name: &Ident, offset: usize, text: String) {
        let spot = self.spot(name.span().byte_range().start);
        if !self.retreats.types.contains(&spot) {
            let edit = self.insert(offset, text.replace('\n', " "));
            self.file.types.push((spot, edit));
        }
    }

    /// `arms` are those of a `match *self`.
    fn make_known(
        &mut self,
        attributes: &[Attribute],
        name: &Ident,
        generics: &Generics,
        arms: &str,
        end: usize,
    ) {
        let derives_debug = attributes.iter().any(|it| {
            it.path().is_ident("derive") && it.meta.to_token_stream().to_string().contains("Debug")
        });
        let mut body = format!("match *self{{{arms}}}");
        if !derives_debug && self.names.may_write_debug {
            body = format!(
                "let __opened=__eye.describe(self);{body} __eye.close_description(__opened);"
            );
        }
        let (parameters, arguments, bounds) = generics.split_for_impl();
        let [parameters, arguments, bounds] =
            [text_of(&parameters), text_of(&arguments), text_of(&bounds)];
        let show = format!("fn show(&self,__eye:&mut {RECORDER}::Eye){{{body}}}");
        let head = format!(
            "{}impl{parameters} {RECORDER}::Known for {name}{arguments} {bounds}",
            conditions(attributes)
        );
        self.add_for_type(name, end, format!("{head}{{{show}}}"));
    }
}

fn text_of(syntax: &impl ToTokens) -> String {
    syntax.to_token_stream().to_string()
}

/// The `#[cfg]`s among `attributes`.
fn conditions(attributes: &[Attribute]) -> String {
    attributes.iter().filter(|it| it.path().is_ident("cfg")).map(text_of).collect()
}

/// The arm that shows a struct or a variant.
fn arm(path: &str, name: &Ident, fields: &Fields, is_packed: bool) -> String {
    // A field of a packed struct can only be copied.
    let (binding, value) = if is_packed { ("", "&") } else { ("ref ", "") };
    let (mut patterns, mut names, mut values) = (String::new(), Vec::new(), String::new());
    for (position, field) in
        fields.iter().enumerate().filter(|(_, it)| conditions(&it.attrs).is_empty())
    {
        let member = field.ident.as_ref().map_or(position.to_string(), Ident::to_string);
        patterns += &format!("{member}:{binding}__{position},");
        values += &format!("{value}__{position},");
        names.extend(field.ident.as_ref().map(|_| member.replace("r#", "")));
    }
    let (name, names) = (name.to_string().replace("r#", ""), names.join(" "));
    format!("{path}{{{patterns}..}}=>__eye.record({name:?},{names:?},&[{values}]),")
}

impl Visit<'_> for Items<'_, '_> {
    fn visit_item_fn(&mut self, it: &syn::ItemFn) {
        self.copier.function(&it.sig, &it.block, Caller::Program);
        visit::visit_block(self, &it.block);
    }

    fn visit_item_impl(&mut self, it: &syn::ItemImpl) {
        let name = it.trait_.as_ref().and_then(|(path, _)| path.segments.last());
        self.caller = match name.map(|name| name.ident.to_string()).as_deref() {
            Some("Drop") => Caller::Dropping,
            Some(
                "Ord" | "PartialOrd" | "PartialEq" | "Hash" | "Clone" | "Iterator" | "Default",
            ) => Caller::Library,
            _ => Caller::Program,
        };
        visit::visit_item_impl(self, it);
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.copier.function(&it.sig, &it.block, self.caller);
        visit::visit_block(self, &it.block);
    }

    fn visit_trait_item_fn(&mut self, it: &syn::TraitItemFn) {
        if let Some(block) = &it.default {
            self.copier.function(&it.sig, block, Caller::Program);
            visit::visit_block(self, block);
        }
    }

    fn visit_item_struct(&mut self, it: &syn::ItemStruct) {
        let is_packed =
            it.attrs.iter().any(|it| it.path().is_ident("repr") && text_of(it).contains("packed"));
        let arm = arm("Self", &it.ident, &it.fields, is_packed);
        self.copier.make_known(&it.attrs, &it.ident, &it.generics, &arm, range_of(it).end);
    }

    fn visit_item_enum(&mut self, it: &syn::ItemEnum) {
        let arm_of = |variant: &syn::Variant| {
            let path = format!("Self::{}", variant.ident);
            conditions(&variant.attrs) + &arm(&path, &variant.ident, &variant.fields, false)
        };
        let arms: String = it.variants.iter().map(arm_of).collect();
        let end = it.brace_token.span.close().byte_range().end;
        self.copier.make_known(&it.attrs, &it.ident, &it.generics, &arms, end);
    }

    /// Every type has the supertrait that this adds. Through it, a `dyn` shows what it really is.
    fn visit_item_trait(&mut self, it: &syn::ItemTrait) {
        if self.copier.names.has_dyn {
            let (offset, text) = match (&it.colon_token, &it.generics.gt_token) {
                (Some(colon), _) => (range_of(colon).end, format!(" {RECORDER}::Look+")),
                (None, Some(bracket)) => (range_of(bracket).end, format!(":{RECORDER}::Look ")),
                (None, None) => (range_of(&it.ident).end, format!(":{RECORDER}::Look ")),
            };
            self.copier.add_for_type(&it.ident, offset, text);
        }
        visit::visit_item_trait(self, it);
    }
}
