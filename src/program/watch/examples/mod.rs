//! Makes up a call of each function, from the types of its parameters.

mod maker;

use kineograph::Error;
use maker::Maker;
use syn::{GenericArgument, ImplItem, Item, PathArguments, Signature, Type};

use super::entry::tests_of;
use super::program::Program;

pub struct Example {
    pub function: String,
    /// There is none if it takes something that could not be made up.
    pub call: Option<String>,
}

/// The functions that the first file can call.
pub fn of(program: &Program) -> Vec<Example> {
    let mut examples = Vec::new();
    add_module(
        program,
        0,
        program.root().syntax.as_ref().map_or(&[], |it| &it.items),
        "",
        &mut examples,
    );
    examples
}

pub fn nothing_to_run(program: &Program, examples: &[Example]) -> Error {
    let quoted = |call: &str| format!("'{}'", call.replace('\'', r"'\''"));
    let calls = examples.iter().map(|example| match &example.call {
        Some(call) => format!("\n  --call {}", quoted(call)),
        None => format!("\n  --call '{}(…)'", example.function),
    });
    let tests = tests_of(program).into_iter().map(|test| format!("\n  --test {}", test.path));
    let (name, choices) = (&program.root().name, calls.chain(tests).collect::<String>());
    Error::new(match choices.is_empty() {
        true => format!("{name} has no main, and no other function to call"),
        false => format!("{name} has no main, so say what to run. For example:{choices}"),
    })
}

fn add_module(
    program: &Program,
    source: usize,
    items: &[Item],
    prefix: &str,
    examples: &mut Vec<Example>,
) {
    let is_open = |visibility: &syn::Visibility| {
        prefix.is_empty() || !matches!(visibility, syn::Visibility::Inherited)
    };
    let is_special = |attributes: &[syn::Attribute]| {
        attributes.iter().any(|it| it.path().is_ident("cfg") || it.path().is_ident("test"))
    };
    let is_shown = |signature: &Signature| {
        super::spans::range_of(&signature.ident).start < program.sources[source].text.len()
    };
    for item in items {
        let maker = || Maker::new(items, prefix);
        match item {
            Item::Fn(it)
                if is_open(&it.vis) && !is_special(&it.attrs) && it.sig.ident != "main" =>
            {
                examples.push(maker().example(&it.sig, prefix.to_owned()));
            }
            Item::Impl(block) if block.trait_.is_none() && !is_special(&block.attrs) => {
                let Some((owner, _)) = named(&block.self_ty) else { continue };
                for item in &block.items {
                    if let ImplItem::Fn(it) = item
                        && is_open(&it.vis)
                        && is_shown(&it.sig)
                    {
                        let maker = maker().inside(block);
                        let owner =
                            format!("{prefix}{owner}{}::", maker::turbofish(&block.generics));
                        examples.push(maker.example(&it.sig, owner));
                    }
                }
            }
            Item::Mod(it) if is_open(&it.vis) && !is_special(&it.attrs) => {
                let (range, prefix) =
                    (super::spans::range_of(it), format!("{prefix}{}::", it.ident));
                let file = program.sources[source]
                    .modules
                    .iter()
                    .find(|file| range.contains(&file.attribute.start));
                if let Some((_, items)) = &it.content {
                    add_module(program, source, items, &prefix, examples);
                } else if let Some(file) = file
                    && let Some(syntax) = &program.sources[file.source].syntax
                {
                    add_module(program, file.source, &syntax.items, &prefix, examples);
                }
            }
            _ => {}
        }
    }
}

/// A type's last name, and the types in its angle brackets.
fn named(kind: &Type) -> Option<(String, Vec<&Type>)> {
    let Type::Path(path) = kind else { return None };
    let last = path.path.segments.last()?;
    let PathArguments::AngleBracketed(arguments) = &last.arguments else {
        return Some((last.ident.to_string(), Vec::new()));
    };
    let kinds = arguments
        .args
        .iter()
        .filter_map(|it| if let GenericArgument::Type(it) = it { Some(it) } else { None });
    Some((last.ident.to_string(), kinds.collect()))
}
