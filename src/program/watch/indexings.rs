//! Finds which variables are indexes into which lists, so that they can be drawn as pointers.

use std::collections::HashMap;

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Member, Pat};

use super::copy::macros::expressions_in;
use super::spans::range_of;
use crate::program::recording::Indexing;

/// What one function or closure says.
#[derive(Default)]
struct Facts {
    start: usize,
    name: String,
    parameters: Vec<String>,
    indexings: Vec<Indexing>,
    /// If the first is an index then so is the second, which it is worked out from or runs up to.
    bounds: Vec<(String, String)>,
    /// These hold a list's length, and so point at no item.
    lengths: Vec<String>,
    /// The name of each function that it calls, and the variable in each argument.
    calls: Vec<(String, Vec<Option<String>>)>,
}

#[derive(Default)]
struct Finder {
    /// The function, and the closures inside it that the walk is in.
    open: Vec<Facts>,
    done: Vec<Facts>,
}

/// By where each function or closure starts.
pub fn of(file: &syn::File) -> HashMap<usize, Vec<Indexing>> {
    let mut finder = Finder::default();
    finder.visit_file(file);
    let mut all = finder.done;
    loop {
        let more: Vec<_> = all.iter().map(|facts| facts.consequences(&all)).collect();
        let mut has_grown = false;
        for (facts, more) in all.iter_mut().zip(more) {
            more.into_iter().for_each(|indexing| has_grown |= facts.add(indexing));
        }
        if !has_grown {
            return all.into_iter().map(|facts| (facts.start, facts.indexings)).collect();
        }
    }
}

impl Facts {
    /// Gives whether it is new.
    fn add(&mut self, indexing: Indexing) -> bool {
        let is_new = !self.indexings.contains(&indexing) && !self.lengths.contains(&indexing.index);
        self.indexings.extend(is_new.then_some(indexing));
        is_new
    }

    fn consequences(&self, all: &[Self]) -> Vec<Indexing> {
        let mut found = Vec::new();
        for (index, bound) in &self.bounds {
            let known = self.indexings.iter().filter(|known| known.index == *index);
            found.extend(known.map(|known| Indexing { index: bound.clone(), ..known.clone() }));
        }
        for (name, arguments) in &self.calls {
            for callee in all.iter().filter(|callee| callee.name == *name) {
                let argument = |name: &str| {
                    arguments.get(callee.parameters.iter().position(|it| it == name)?)?.clone()
                };
                let passed = |known: &Indexing| {
                    let (root, fields) =
                        known.list.split_at(known.list.find('.').unwrap_or(known.list.len()));
                    let list = argument(root)
                        .filter(|list| fields.is_empty() || !list.contains('.'))?
                        + fields;
                    let index = argument(&known.index).filter(|index| !index.contains('.'))?;
                    (list.matches('.').count() < 3).then_some(Indexing {
                        list,
                        axis: known.axis,
                        index,
                    })
                };
                found.extend(callee.indexings.iter().filter_map(passed));
            }
        }
        found
    }
}

/// The list that `expression` is or is a row of, and how many indexes deep.
fn list_in(expression: &Expr) -> Option<(String, usize)> {
    match expression {
        Expr::Path(it) => Some((it.path.get_ident()?.to_string(), 0)),
        Expr::Paren(it) => list_in(&it.expr),
        Expr::Reference(it) => list_in(&it.expr),
        Expr::Unary(it) if matches!(it.op, syn::UnOp::Deref(_)) => list_in(&it.expr),
        Expr::Index(it) if !matches!(*it.index, Expr::Range(_)) => {
            list_in(&it.expr).map(|(list, axis)| (list, axis + 1))
        }
        Expr::Field(it) => match (list_in(&it.base)?, &it.member) {
            ((list, 0), Member::Named(field)) => Some((format!("{list}.{field}"), 0)),
            ((list, 0), Member::Unnamed(field)) => Some((format!("{list}.{}", field.index), 0)),
            _ => None,
        },
        Expr::MethodCall(it) => {
            let keeps_positions = "as_bytes bytes chars cloned copied into_iter iter iter_mut";
            keeps_positions
                .split(' ')
                .any(|name| it.method == name)
                .then(|| list_in(&it.receiver))?
        }
        _ => None,
    }
}

/// The variables that an index moves with: `i` of `i - 1`, and both ends of a range or a midpoint.
fn indexes_in(expression: &Expr) -> Vec<String> {
    match expression {
        Expr::Path(it) => it
            .path
            .get_ident()
            .map(ToString::to_string)
            .filter(|name| !name.starts_with(char::is_uppercase))
            .into_iter()
            .collect(),
        Expr::Paren(it) => indexes_in(&it.expr),
        Expr::Cast(it) => indexes_in(&it.expr),
        Expr::Reference(it) => indexes_in(&it.expr),
        Expr::Range(it) => it.start.iter().chain(&it.end).flat_map(|end| indexes_in(end)).collect(),
        Expr::MethodCall(it) if it.method == "midpoint" => {
            [&*it.receiver].into_iter().chain(&it.args).flat_map(indexes_in).collect()
        }
        Expr::MethodCall(it) if it.method == "rev" || it.method == "step_by" => {
            indexes_in(&it.receiver)
        }
        Expr::Binary(it) if is_halving(expression) => terms_in(&it.left),
        Expr::Binary(it) if matches!(it.op, BinOp::Add(_)) && is_halving(&it.right) => {
            terms_in(expression)
        }
        Expr::Binary(it) if matches!(it.op, BinOp::Add(_) | BinOp::Sub(_)) => indexes_in(&it.left),
        _ => Vec::new(),
    }
}

fn is_halving(expression: &Expr) -> bool {
    match expression {
        Expr::Paren(it) => is_halving(&it.expr),
        Expr::Binary(it) => {
            matches!((&it.op, &*it.right), (BinOp::Div(_) | BinOp::Shr(_), Expr::Lit(_)))
        }
        _ => false,
    }
}

fn terms_in(expression: &Expr) -> Vec<String> {
    match expression {
        Expr::Paren(it) => terms_in(&it.expr),
        Expr::Binary(it) => [terms_in(&it.left), terms_in(&it.right)].concat(),
        other => indexes_in(other),
    }
}

fn name_in(pattern: &Pat) -> Option<String> {
    match pattern {
        Pat::Ident(it) => Some(it.ident.to_string()),
        Pat::Type(it) => name_in(&it.pat),
        _ => None,
    }
}

impl Finder {
    fn within(&mut self, facts: Facts, walk: impl FnOnce(&mut Self)) {
        self.open.push(facts);
        walk(self);
        self.done.extend(self.open.pop());
    }

    fn function(&mut self, signature: &syn::Signature, block: &syn::Block) {
        let parameter = |input: &syn::FnArg| match input {
            syn::FnArg::Receiver(_) => "self".to_owned(),
            syn::FnArg::Typed(it) => name_in(&it.pat).unwrap_or_default(),
        };
        let (start, name) = (range_of(&signature.fn_token).start, signature.ident.to_string());
        let parameters = signature.inputs.iter().map(parameter).collect();
        let around = std::mem::take(&mut self.open);
        self.within(Facts { start, name, parameters, ..Facts::default() }, |it| {
            it.visit_block(block)
        });
        self.open = around;
    }

    fn note(&mut self, list: &Expr, indexes: Vec<String>) {
        let Some((list, axis)) = list_in(list) else { return };
        for index in indexes {
            let indexing = Indexing { list: list.clone(), axis, index };
            self.open.iter_mut().for_each(|facts| _ = facts.add(indexing.clone()));
        }
    }

    fn note_bounds(&mut self, index: Option<String>, value: &Expr) {
        if let Some((index, facts)) = index.zip(self.open.last_mut()) {
            facts.bounds.extend(indexes_in(value).into_iter().map(|bound| (index.clone(), bound)));
        }
    }

    fn note_let(&mut self, pattern: &Pat, value: &Expr) {
        match (pattern, value) {
            (Pat::Tuple(names), Expr::Tuple(values)) => {
                names
                    .elems
                    .iter()
                    .zip(&values.elems)
                    .for_each(|(name, value)| self.note_let(name, value));
            }
            (Pat::Ident(name), Expr::MethodCall(it))
                if it.method == "len" && name.mutability.is_none() =>
            {
                self.open.iter_mut().for_each(|facts| facts.lengths.push(name.ident.to_string()));
            }
            _ => self.note_bounds(name_in(pattern), value),
        }
    }

    fn note_call<'e>(&mut self, name: String, arguments: impl Iterator<Item = &'e Expr>) {
        let variable = |argument: &Expr| match (list_in(argument), &indexes_in(argument)[..]) {
            (Some((list, 0)), _) => Some(list),
            (_, [index]) => Some(index.clone()),
            _ => None,
        };
        if let Some(facts) = self.open.last_mut() {
            facts.calls.push((name, arguments.map(variable).collect()));
        }
    }
}

impl Visit<'_> for Finder {
    fn visit_item_fn(&mut self, it: &syn::ItemFn) {
        self.function(&it.sig, &it.block);
    }

    fn visit_impl_item_fn(&mut self, it: &syn::ImplItemFn) {
        self.function(&it.sig, &it.block);
    }

    fn visit_trait_item_fn(&mut self, it: &syn::TraitItemFn) {
        it.default.iter().for_each(|block| self.function(&it.sig, block));
    }

    fn visit_local(&mut self, local: &syn::Local) {
        local.init.iter().for_each(|init| self.note_let(&local.pat, &init.expr));
        visit::visit_local(self, local);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        expressions_in(call).iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_expr(&mut self, expression: &Expr) {
        match expression {
            Expr::Closure(it) => {
                let facts = Facts { start: range_of(&it.inputs_begin).start, ..Facts::default() };
                return self.within(facts, |finder| finder.visit_expr(&it.body));
            }
            Expr::Index(it) => self.note(&it.expr, indexes_in(&it.index)),
            Expr::Assign(it) => self.note_bounds(
                list_in(&it.left)
                    .map(|(name, _)| name)
                    .filter(|_| matches!(*it.left, Expr::Path(_))),
                &it.right,
            ),
            Expr::ForLoop(it) => match (&*it.pat, enumerated(&it.expr)) {
                (Pat::Tuple(pair), Some(list)) => {
                    self.note(list, pair.elems.first().and_then(name_in).into_iter().collect())
                }
                _ if super::copy::counts(&it.expr) => self.note_bounds(name_in(&it.pat), &it.expr),
                _ => {}
            },
            Expr::MethodCall(it) => {
                if "get get_mut remove split_at split_at_mut swap swap_remove"
                    .split(' ')
                    .any(|name| it.method == name)
                {
                    self.note(&it.receiver, it.args.iter().flat_map(indexes_in).collect());
                }
                self.note_call(it.method.to_string(), [&*it.receiver].into_iter().chain(&it.args));
            }
            Expr::Call(it) => {
                if let Expr::Path(path) = &*it.func
                    && let Some(name) = path.path.segments.last()
                {
                    self.note_call(name.ident.to_string(), it.args.iter());
                }
            }
            _ => {}
        }
        visit::visit_expr(self, expression);
    }
}

/// What `head` calls `enumerate` on, if it does.
fn enumerated(head: &Expr) -> Option<&Expr> {
    let Expr::MethodCall(it) = head else { return None };
    if it.method == "enumerate" { Some(&it.receiver) } else { enumerated(&it.receiver) }
}
