//! Probes for functions and closures as wholes.

use std::ops::Range;

use syn::{Block, Expr, ExprClosure, FnArg, ReturnType, Signature};

use super::doings::Mention;
use super::expressions::Use;
use super::scope::{Bindings, Kind, Local, kind_of_type};
use super::{Body, Copier, Detail, Position, RECORDER};
use crate::program::recording::Function;
use crate::program::watch::protocol::Caller;
use crate::program::watch::spans::{closing_of, end_of, opening_of, range_of, start_of};

impl Copier<'_> {
    pub(super) fn function(&mut self, signature: &Signature, block: &Block, caller: Caller) {
        let range = signature.fn_token.span.byte_range().start..closing_of(block) + 1;
        // Calls that take turns have no order on a stack.
        let is_barred = signature.asyncness.is_some()
            || (signature.constness.is_some() && self.retreats.keeps_const);
        let Some(detail) = self.detail_of(&range).filter(|_| !is_barred) else { return };
        if let Some(keyword) = &signature.constness {
            self.file.edits.replace(keyword.span.byte_range(), "     ");
        }
        let mut parameters = Bindings::default();
        for input in &signature.inputs {
            match input {
                FnArg::Typed(it) if it.attrs.is_empty() => {
                    parameters.add(&it.pat, kind_of_type(&it.ty))
                }
                FnArg::Typed(_) => {}
                FnArg::Receiver(it) => {
                    let kind = match &it.kind {
                        syn::ReceiverKind::Reference(_, _, Some(_)) => Kind::MutableReference,
                        syn::ReceiverKind::Reference(..) => Kind::SharedReference,
                        _ => Kind::Unknown,
                    };
                    let declared_at = it.self_token.span.byte_range().start;
                    parameters.locals.push(Local::new(
                        "self".into(),
                        declared_at,
                        it.mutability.is_some(),
                        kind,
                    ));
                }
            }
        }
        self.body = Body { detail, ..Body::default() };
        let name = signature.ident.to_string().replace("r#", "");
        self.open_call(name, range, opening_of(block), caller, [Vec::new(), parameters.locals]);
        let returns_unit = matches!(signature.output, ReturnType::Default);
        self.block(block, if returns_unit { Position::Unit } else { Position::Result });
    }

    /// There is none if it is to have no probes.
    fn detail_of(&self, range: &Range<usize>) -> Option<Detail> {
        let own = self.retreats.functions.get(&self.spot(range.start)).copied().unwrap_or_default();
        let is_shown = range.start < self.source.text.len();
        Some(own.min(self.retreats.ceiling)).filter(|&detail| detail > Detail::Nothing && is_shown)
    }

    fn open_call(
        &mut self,
        name: String,
        range: Range<usize>,
        offset: usize,
        caller: Caller,
        [captured, parameters]: [Vec<Local>; 2],
    ) {
        let (number, first_parameter) = (self.functions.len(), captured.len());
        let lines = self.source.line_at(range.start)..=self.source.line_at(range.end - 1);
        let indexings = self.source.indexings.get(&range.start).cloned().unwrap_or_default();
        self.functions.push(Function { name, source: self.index, lines, indexings });
        self.file.functions.push((range, self.body.detail));
        self.insert(
            offset,
            format!("let __call={RECORDER}::enter({number},{RECORDER}::Caller::{caller:?});"),
        );
        self.body.scope = captured;
        self.put_declarations(offset, 0, "capture");
        self.body.scope.extend(parameters);
        self.put_declarations(offset, first_parameter, "declare");
        self.insert(offset, format!("{RECORDER}::begin();"));
    }

    /// Notes what `walk` does with the variables in scope, but for those that `own` hides.
    pub(super) fn glance(&mut self, own: &[Local], walk: impl FnOnce(&mut Self)) {
        let in_scope = self.body.scope.len();
        self.body.scope.extend(own.iter().map(|local| Local { is_foreign: true, ..local.clone() }));
        self.quietly(walk);
        self.body.scope.truncate(in_scope);
    }

    pub(super) fn closure(&mut self, closure: &ExprClosure, usage: Use) {
        let own = Bindings::all_in(closure).locals;
        let inside = self.gather(|copier| {
            copier.glance(&own, |copier| copier.expression(&closure.body, Use::Value))
        });
        let range = range_of(&closure.inputs_begin).start..end_of(&closure.body);
        let is_plain = closure.asyncness.is_none() && self.may_wrap();
        let detail = self.detail_of(&range).filter(|_| is_plain);
        let captured = self.captured(&inside.mentions, range.start);
        // Its own probes keep true what it changes, unless some were dropped.
        let is_probed = detail == Some(Detail::Everything)
            && !captured.iter().any(|it| self.has_lost_declaration(it));
        if let Some(detail) = detail {
            let around = std::mem::replace(&mut self.body, Body { detail, ..Body::default() });
            self.closure_body(closure, range, captured);
            self.body = around;
        }

        let doings = &mut self.body.doings;

        doings.prints |= inside.prints;
        for mention in inside.mentions {
            if !is_probed && usage == Use::Keep && mention.usage.changes() {
                doings.lent.push(mention.variable);
            }
            let usage = match mention.usage {
                _ if closure.capture.is_some() => Use::Keep,
                Use::Value | Use::Give { .. } | Use::Argument { .. } => Use::Keep,
                Use::Keep | Use::Read => mention.usage,
                // It has not run yet.
                _ if usage == Use::Keep => Use::Lend,
                Use::Share | Use::Beyond => mention.usage,
                _ if is_probed => Use::Hand,
                _ => Use::Change,
            };
            let is_indexed = mention.is_indexed && closure.capture.is_none();
            doings.mentions.push(Mention { usage, is_indexed, ..mention });
        }
    }

    /// The fewest places that cover `mentions`. A probe that named more would capture more.
    fn captured(&self, mentions: &[Mention], start: usize) -> Vec<Local> {
        let name_of = |mention: &Mention| {
            let root = self.body.scope[mention.variable].name.as_str();
            if mention.fields.is_empty() {
                root.to_owned()
            } else {
                format!("{root}.{}", mention.fields)
            }
        };
        let mut captured: Vec<Local> = Vec::new();
        for mention in mentions {
            let (name, outer) = (name_of(mention), &self.body.scope[mention.variable]);
            let is_covered = mentions.iter().any(|other| name.starts_with(&(name_of(other) + ".")));
            if !is_covered && captured.iter().all(|local| local.name != name) {
                let (is_mutable, kind) = match mention.fields.is_empty() {
                    true => (outer.is_mutable, outer.kind),
                    false => (true, Kind::Unknown),
                };
                // It has no declaration of its own, so it takes an offset that is no other's.
                let declared_at = usize::MAX - start * 256 - captured.len();
                captured.push(Local::new(name, declared_at, is_mutable, kind));
            }
        }
        captured
    }

    fn closure_body(&mut self, closure: &ExprClosure, range: Range<usize>, captured: Vec<Local>) {
        let mut parameters = Bindings::default();
        closure.inputs.iter().for_each(|input| parameters.add(input, Kind::Unknown));
        let (start, end) = (start_of(&closure.body), range.end);
        let name = "closure".to_owned();
        if let Expr::Block(body) = &*closure.body
            && body.label.is_none()
        {
            self.open_call(
                name,
                range,
                opening_of(&body.block),
                Caller::Library,
                [captured, parameters.locals],
            );
            return self.block(&body.block, Position::Result);
        }
        self.insert(start, "{");
        self.open_call(name, range, start, Caller::Library, [captured, parameters.locals]);
        self.body.block_end = end;
        self.flow(&closure.body, Position::Result, start);
        self.insert(end, "}");
    }
}
