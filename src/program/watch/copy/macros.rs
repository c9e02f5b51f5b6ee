//! What a macro's call does with the variables in it.

use proc_macro2::TokenStream;
use syn::parse::ParseStream;
use syn::{Expr, Macro, Token};

use super::Copier;
use super::doings::Mention;
use super::expressions::Use;
use crate::program::watch::names::free_words;
use crate::program::watch::spans::range_of;

/// The expressions at the start of a macro's input, with commas or a semicolon between.
pub fn expressions_in(call: &Macro) -> Option<Vec<Expr>> {
    let takes_a_pattern = call.path.is_ident("matches");
    let list = |input: ParseStream| {
        let mut expressions = Vec::new();
        while !input.is_empty() {
            expressions.push(input.parse()?);
            if takes_a_pattern {
                input.parse::<TokenStream>()?;
            } else if input.parse::<Option<Token![,]>>()?.is_none() {
                input.parse::<Option<Token![;]>>()?;
            }
        }
        Ok(expressions)
    };
    call.parse_body_with(list).ok()
}

impl Copier<'_> {
    pub(super) fn macro_call(&mut self, call: &Macro) {
        let name = call.path.segments.last().map(|it| it.ident.to_string()).unwrap_or_default();
        self.body.doings.has_call = true;
        let is_own = self.names.macros.contains_key(&name);
        let Some(arguments) = expressions_in(call).filter(|_| !is_own) else {
            return self.unknown_macro(call, &name);
        };
        let prints = matches!(name.as_str(), "print" | "println" | "eprint" | "eprintln" | "dbg");
        self.body.doings.has_effect |= prints;
        self.body.doings.prints |= prints || name.starts_with("write");
        match (name.as_str(), &arguments[..]) {
            ("vec", _) => arguments.iter().for_each(|item| self.by_value(item, Use::Value)),
            ("write" | "writeln", [target, rest @ ..]) => {
                self.expression(
                    target,
                    if matches!(target, Expr::Reference(_)) {
                        Use::Argument { is_own: true }
                    } else {
                        Use::Hand
                    },
                );
                self.format_arguments(rest);
            }
            ("print" | "println" | "eprint" | "eprintln" | "format" | "format_args", _)
            | ("panic" | "todo" | "unreachable" | "unimplemented", _)
            | ("assert_eq" | "assert_ne" | "debug_assert_eq" | "debug_assert_ne", _) => {
                self.format_arguments(&arguments);
            }
            ("assert" | "debug_assert" | "matches", _) => {
                self.quietly(|it| it.format_arguments(&arguments))
            }
            ("dbg", _) => {
                self.quietly(|it| arguments.iter().for_each(|item| it.expression(item, Use::Value)))
            }
            ("column", _) if !self.body.is_quiet => {
                let range = range_of(call);
                let before =
                    self.source.code[..range.start].rsplit('\n').next().unwrap_or_default();
                self.file.edits.replace(range, format!("{}u32", before.chars().count() + 1));
            }
            ("stringify" | "concat" | "cfg" | "env" | "option_env", _) => {}
            _ => self.unknown_macro(call, &name),
        }
    }

    fn format_arguments(&mut self, arguments: &[Expr]) {
        for argument in arguments {
            match argument {
                Expr::Assign(named) => self.expression(&named.right, Use::Read),
                _ => self.expression(argument, Use::Read),
            }
        }
    }

    /// It may do anything with any variable that it or its definition names.
    fn unknown_macro(&mut self, call: &Macro, name: &str) {
        self.body.doings.prints = true;
        self.body.doings.has_effect = true;
        let offset = call.delimiter.span().close().byte_range().end;
        let mut words = free_words(call.tokens.clone());
        words.extend(self.names.macros.get(name).into_iter().flatten().cloned());
        for (variable, _) in
            words.iter().filter_map(|word| self.resolve(word, &[])).collect::<Vec<_>>()
        {
            let (fields, usage) = (String::new(), Use::Hand);
            let mention =
                Mention { variable, fields, usage, is_indexed: false, is_keyed: false, offset };
            self.body.doings.mentions.push(mention);
        }
    }
}
