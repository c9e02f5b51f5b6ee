//! What a call does with its receiver and its arguments.

use syn::Expr;

use super::Copier;
use super::control::is_place;
use super::expressions::{Place, Use};
use super::methods::{self, Method};
use crate::program::watch::names::Receiver;
use crate::program::watch::protocol::How;

impl Copier<'_> {
    fn note_call(&mut self, is_own: bool, end: usize) {
        let doings = &mut self.body.doings;
        doings.has_call = true;
        if is_own {
            doings.own_call_end = doings.own_call_end.max(Some(end));
        }
    }

    pub(super) fn call(&mut self, call: &syn::ExprCall, usage: Use) {
        let end = call.paren_token.span.close().byte_range().end;
        let segments = match &*call.func {
            Expr::Path(it) if self.variable_named(&call.func).is_none() => &it.path.segments,
            closure => {
                self.note_call(true, end);
                self.expression(closure, Use::Hand);
                return self.arguments(&call.args, true);
            }
        };
        let names: Vec<_> = segments.iter().map(|segment| segment.ident.to_string()).collect();
        let (owner, name) = match &names[..] {
            [.., owner, name] => (owner.as_str(), name.as_str()),
            _ => ("", names[0].as_str()),
        };
        let is_wrapper =
            name == "new" && ["Box", "Rc", "Arc", "RefCell", "Cell", "Mutex"].contains(&owner);
        if name.starts_with(char::is_uppercase) || is_wrapper {
            self.body.doings.has_call |= is_wrapper;
            return call.args.iter().for_each(|argument| self.part(argument, usage));
        }
        let is_stds = matches!(owner, "mem" | "ptr" | "Rc" | "Arc")
            || (name == "new" && !self.names.has_type(owner));
        let is_own = self.names.has_function(name) && !is_stds;
        self.note_call(is_own, end);
        self.body.doings.has_effect |= matches!(name, "exit" | "abort");
        if matches!(owner, "Rc" | "Arc")
            && matches!(name, "clone" | "downgrade" | "ptr_eq" | "strong_count")
        {
            call.args.iter().for_each(|argument| self.expression(argument, Use::Read));
        } else if usage == Use::Keep && !is_own && name == "new" {
            // As `BufWriter::new(&mut bytes)` does.
            self.lend_for_good(|copier| copier.arguments(&call.args, false));
        } else {
            self.arguments(&call.args, is_own);
        }
    }

    fn arguments<'e>(&mut self, arguments: impl IntoIterator<Item = &'e Expr>, is_own: bool) {
        for argument in arguments {
            self.by_value(argument, Use::Argument { is_own });
        }
    }

    pub(super) fn method_call(&mut self, call: &syn::ExprMethodCall, usage: Use) {
        let (name, end) = (call.method.to_string(), call.paren_token.span.close().byte_range().end);
        let (method, own) = (Method::named(&name, call.args.len()), self.names.receiver_of(&name));
        if own.is_some() || !methods::is_trivial(&name) {
            self.note_call(own.is_some(), end);
        }
        let leaves_a_trace = own.is_none() && methods::leaves_a_trace(&name, call.args.len());
        self.body.doings.has_effect |= leaves_a_trace;
        self.body.doings.prints |= name == "flush" || name.starts_with("write");

        let receiver_is_place = is_place(&call.receiver);
        let receiver = match (own, method) {
            (_, Method::End(end)) => Use::End(end),
            (Some(Receiver::Mutable), _) => Use::Hand,
            (Some(Receiver::Value), Method::Unknown) => Use::Argument { is_own: true },
            // It may be std's method of that name after all.
            (Some(_), Method::Unknown | Method::Lends | Method::LendsOut) => Use::Hand,
            _ if name == "upgrade" && usage.changes() => Use::Beyond,
            (None, Method::Reads) if usage == Use::Beyond => Use::Beyond,
            (None, Method::Reads) if !usage.changes() && usage != Use::Share => Use::Read,
            (_, Method::Reads) => Use::Share,
            (_, Method::Adapts) if !receiver_is_place || usage == Use::Keep => usage,
            (_, Method::Adapts | Method::Consumes) => Use::Value,
            (None, Method::Lends) if matches!(usage, Use::Keep | Use::Read | Use::Lend) => {
                Use::Lend
            }
            (None, Method::LendsOut) if usage == Use::Keep => Use::Lend,
            (None, Method::Lends) if name == "last_mut" || name == "back_mut" => {
                Use::End(How::Back)
            }
            (None, Method::Lends | Method::LendsOut) if !usage.changes() || usage == Use::Hand => {
                Use::Hand
            }
            (None, _) => Use::Change,
        };
        let hides = usage == Use::Keep && methods::hides_until_dropped(&name);
        if hides || (method == Method::LendsOut && receiver == Use::Lend) {
            let earlier = self.body.doings.lent.len();
            self.lend_for_good(|copier| copier.expression(&call.receiver, receiver));
            for &variable in self.body.doings.lent.iter().skip(earlier) {
                self.body.scope[variable].hides_when_lent |= hides;
            }
        } else if !receiver_is_place {
            self.expression(&call.receiver, receiver);
        } else if self.indexing_method(call, receiver, end) {
            return;
        } else {
            self.place(&Place::of(&call.receiver), receiver, end);
        }
        let only_stores = name.starts_with("push") || name == "insert";
        if own.is_none() && (method == Method::Reads || only_stores) {
            call.args.iter().for_each(|argument| self.by_value(argument, Use::Value));
        } else {
            self.arguments(&call.args, own.is_some());
        }
    }

    /// Deals with a call whose arguments are indexes or keys, and gives whether it is one.
    fn indexing_method(&mut self, call: &syn::ExprMethodCall, usage: Use, end: usize) -> bool {
        let (name, place) = (call.method.to_string(), || Place::of(&call.receiver));
        let is_simple =
            matches!(Place::of(&call.receiver).root, Expr::Path(_)) && !place().has_index();
        let usage = match (name.as_str(), call.args.len()) {
            ("swap", 2) if is_simple && self.names.receiver_of("swap").is_none() => Use::Assign,
            ("swap", 2) if is_simple => Use::Hand,
            ("get" | "contains_key", 1) if usage == Use::Read => usage,
            ("get_mut", 1) if self.names.receiver_of("get_mut").is_none() => usage,
            _ => return false,
        };
        for index in &call.args {
            self.place(&place().indexed(index), usage, end);
        }
        true
    }
}
