//! Finds what an expression does with each variable that it names.

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Member, UnOp};

use super::control::is_place;
use super::doings::Mention;
use super::scope::{Kind, is_comparison};
use super::statements::has_own_steps;
use super::{Copier, Position, RECORDER};
use crate::program::watch::protocol::{How, Purpose};
use crate::program::watch::spans::{end_of, start_of};

/// What is done with an expression.
#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read,
    /// It is copied or moved.
    Value,
    /// The same, into something that outlives the statement.
    Keep,
    /// The same, into a function, which may be one of the program's own.
    Argument {
        is_own: bool,
    },
    /// A whole variable is surely copied or moved: into one of the program's functions, or to be kept.
    Give {
        is_called: bool,
    },
    /// It is lent with `&`, to something that may change a cell in it.
    Share,
    /// The same, by way of a `Weak`.
    Beyond,
    /// It is lent with `&mut`, to something that does nothing with it yet.
    Lend,
    /// It is lent with `&mut`, to code that has probes.
    Hand,
    /// It is lent with `&mut`, to code that has none.
    Change,
    /// It grows or shrinks at this end.
    End(How),
    Assign,
    Update,
}

impl Use {
    pub fn changes(self) -> bool {
        matches!(self, Self::Hand | Self::Change | Self::End(_) | Self::Assign | Self::Update)
    }

    /// What is done with the pointer or the guard through which this is done.
    fn through_a_pointer(self) -> Self {
        match self {
            Self::End(_) | Self::Assign | Self::Update => Self::Change,
            Self::Keep | Self::Argument { .. } => Self::Value,
            other => other,
        }
    }
}

/// An expression such as `self.rows[i].cells[j]`, taken apart.
pub struct Place<'a> {
    pub root: &'a Expr,
    /// Each index, with the fields before it.
    indexes: Vec<(Vec<String>, &'a Expr)>,
    last_fields: Vec<String>,
}

impl<'a> Place<'a> {
    pub fn of(expression: &'a Expr) -> Self {
        match expression {
            Expr::Paren(it) => Self::of(&it.expr),
            Expr::Unary(it) if matches!(it.op, UnOp::Deref(_)) => Self::of(&it.expr),
            Expr::Index(it) => Self::of(&it.expr).indexed(&it.index),
            Expr::Field(it) => {
                let mut place = Self::of(&it.base);
                place.last_fields.push(match &it.member {
                    Member::Named(name) => name.to_string(),
                    Member::Unnamed(position) => position.index.to_string(),
                });
                place
            }
            root => Self { root, indexes: Vec::new(), last_fields: Vec::new() },
        }
    }

    pub fn indexed(mut self, index: &'a Expr) -> Self {
        self.indexes.push((std::mem::take(&mut self.last_fields), index));
        self
    }

    pub fn has_index(&self) -> bool {
        !self.indexes.is_empty()
    }
}

/// Any part that nothing special is known of is taken to be copied or moved.
impl Visit<'_> for Copier<'_> {
    fn visit_expr(&mut self, expression: &Expr) {
        self.expression(expression, Use::Value);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.macro_call(call);
    }

    fn visit_item(&mut self, _: &syn::Item) {}
    fn visit_type(&mut self, _: &syn::Type) {}
    fn visit_generic_argument(&mut self, _: &syn::GenericArgument) {}
    fn visit_attribute(&mut self, _: &syn::Attribute) {}
    fn visit_expr_const(&mut self, _: &syn::ExprConst) {}
}

impl Copier<'_> {
    pub(super) fn expression(&mut self, expression: &Expr, usage: Use) {
        match expression {
            Expr::Paren(it) => self.expression(&it.expr, usage),
            _ if is_place(expression) => {
                self.place(&Place::of(expression), usage, end_of(expression))
            }
            _ if has_own_steps(expression) && !self.body.is_quiet => {
                let around = std::mem::replace(&mut self.body.operand_scope, self.body.scope.len());
                self.control(expression, Position::Operand(usage), None);
                self.body.operand_scope = around;
            }
            Expr::Assign(it) => {
                self.assignee(&it.left);
                match &*it.left {
                    Expr::Infer(_) => self.expression(&it.right, Use::Read),
                    _ => self.by_value(&it.right, Use::Keep),
                }
            }
            Expr::Binary(it) => self.binary(it),
            Expr::Reference(it) => self.reference(&it.expr, it.mutability.is_some(), usage),
            Expr::RawAddr(it) => {
                self.lend_for_good(|copier| copier.expression(&it.expr, Use::Lend))
            }
            Expr::Cast(it) if matches!(*it.ty, syn::Type::Ptr(_)) => {
                self.lend_for_good(|copier| copier.expression(&it.expr, Use::Keep));
            }
            Expr::Cast(it) => self.expression(&it.expr, Use::Read),
            Expr::Call(it) => self.call(it, usage),
            Expr::MethodCall(it) => self.method_call(it, usage),
            Expr::Closure(it) => self.closure(it, usage),
            Expr::Async(it) => self.quietly(|copier| copier.visit_block(&it.block)),
            Expr::Try(it) => {
                self.body.doings.has_call = true;
                self.expression(&it.expr, if is_place(&it.expr) { Use::Value } else { usage });
            }
            Expr::Repeat(it) => self.expression(&it.expr, Use::Value),
            Expr::Range(it) => {
                it.start.iter().chain(&it.end).for_each(|end| self.expression(end, Use::Read))
            }
            Expr::Tuple(it) => it.elems.iter().for_each(|item| self.part(item, usage)),
            Expr::Array(it) => it.elems.iter().for_each(|item| self.part(item, usage)),
            Expr::Struct(it) => {
                it.fields.iter().for_each(|field| self.part(&field.expr, usage));
                it.rest.iter().for_each(|rest| self.expression(rest, Use::Value));
            }
            _ => visit::visit_expr(self, expression),
        }
    }

    /// Something that is put into a tuple or the like, with which `usage` is done.
    pub(super) fn part(&mut self, part: &Expr, usage: Use) {
        let is_passed_on = matches!(usage, Use::Keep | Use::Argument { .. });
        self.by_value(part, if is_passed_on { usage } else { Use::Value });
    }

    /// For where no method's name or pattern could make it a borrow after all.
    pub(super) fn by_value(&mut self, expression: &Expr, usage: Use) {
        let is_simple = self
            .variable_named(expression)
            .is_some_and(|it| it.kind == Kind::Unknown && it.sources.is_empty());
        self.expression(
            expression,
            match usage {
                Use::Keep | Use::Value if is_simple => Use::Give { is_called: false },
                Use::Argument { is_own: true } if is_simple => Use::Give { is_called: true },
                _ => usage,
            },
        );
    }

    /// What a pattern is matched against.
    pub(super) fn scrutinee(&mut self, expression: &Expr, can_move: bool) {
        let root = self.variable_named(Place::of(expression).root);
        let is_only_read = !can_move || root.is_some_and(|local| local.kind != Kind::Unknown);
        self.expression(
            expression,
            if is_place(expression) && is_only_read { Use::Read } else { Use::Keep },
        );
    }

    fn assignee(&mut self, assignee: &Expr) {
        match assignee {
            Expr::Tuple(it) => it.elems.iter().for_each(|part| self.assignee(part)),
            Expr::Array(it) => it.elems.iter().for_each(|part| self.assignee(part)),
            Expr::Call(it) => it.args.iter().for_each(|part| self.assignee(part)),
            Expr::Struct(it) => it.fields.iter().for_each(|field| self.assignee(&field.expr)),
            _ => self.expression(assignee, Use::Assign),
        }
    }

    fn binary(&mut self, it: &syn::ExprBinary) {
        use BinOp::*;
        let is_arithmetic = matches!(
            it.op,
            Add(_)
                | Sub(_)
                | Mul(_)
                | Div(_)
                | Rem(_)
                | BitXor(_)
                | BitAnd(_)
                | BitOr(_)
                | Shl(_)
                | Shr(_)
        );
        let is_number = self.kind_of(&it.left) == Kind::Plain;
        // An operator can move its operands, but a field or an item is all but always a number.
        let operand = |operand: &Expr| match operand {
            Expr::Path(_) if !is_comparison(&it.op) && !is_number => Use::Value,
            _ => Use::Read,
        };
        let is_assignment = !is_arithmetic && !is_comparison(&it.op);
        self.expression(&it.left, if is_assignment { Use::Update } else { operand(&it.left) });
        self.expression(&it.right, operand(&it.right));
    }

    fn reference(&mut self, target: &Expr, is_mutable: bool, usage: Use) {
        let usage = match (is_mutable, usage) {
            (true, Use::Argument { is_own: true }) => Use::Hand,
            (true, Use::Argument { is_own: false }) => Use::Change,
            (true, usage) if usage.changes() => usage,
            (true, _) => Use::Lend,
            (false, Use::Argument { .. } | Use::Share) => Use::Share,
            (false, usage) if usage.changes() => Use::Share,
            (false, _) => Use::Read,
        };
        self.expression(target, usage);
    }

    /// Notes that the statement's value can change whatever `walk` lends, in a way that no probe sees.
    pub(super) fn lend_for_good(&mut self, walk: impl FnOnce(&mut Self)) {
        let earlier = self.body.doings.mentions.len();
        walk(self);
        let doings = &mut self.body.doings;
        let lent = doings
            .mentions
            .iter()
            .skip(earlier)
            .filter(|it| it.usage == Use::Lend || it.usage == Use::Change);
        doings.lent.extend(lent.map(|mention| mention.variable));
    }

    /// `usage` takes effect at `offset`.
    pub(super) fn place(&mut self, place: &Place, mut usage: Use, offset: usize) {
        let first_fields = place.indexes.first().map_or(&place.last_fields, |(fields, _)| fields);
        let name = match place.root {
            Expr::Path(path) => path.path.get_ident().map(ToString::to_string),
            root => {
                self.expression(root, usage.through_a_pointer());
                None
            }
        };
        let Some((variable, fields)) = name.and_then(|name| self.resolve(&name, first_fields))
        else {
            return place.indexes.iter().for_each(|(_, index)| self.expression(index, Use::Read));
        };
        let (fields, is_indexed) = (fields.join("."), place.has_index());
        let is_reference = self.body.scope[variable].kind == Kind::MutableReference;
        usage = match usage {
            // It may be done more than once.
            Use::End(_) if self.body.is_quiet => Use::Change,
            Use::Argument { is_own: false } if is_reference && fields.is_empty() && !is_indexed => {
                Use::Change
            }
            other => other,
        };
        let is_whole_item = place.last_fields.is_empty();
        let purpose = match usage {
            Use::Assign if is_whole_item => Purpose::Assign,
            Use::Update if is_whole_item => Purpose::Update,
            _ if usage.changes() => Purpose::Change,
            _ => Purpose::Read,
        };
        let is_keyed = self.keys(place, variable, &fields, purpose);
        self.body.doings.mentions.push(Mention {
            variable,
            fields,
            usage,
            is_indexed,
            is_keyed,
            offset,
        });
    }

    /// Puts a probe around each index up to the first range, and gives whether there was any.
    fn keys(
        &mut self,
        place: &Place,
        variable: usize,
        first_fields: &str,
        purpose: Purpose,
    ) -> bool {
        let is_key = |(_, index): &&(_, &Expr)| !matches!(index, Expr::Range(_)) && self.may_wrap();
        let (count, chain) =
            (place.indexes.iter().take_while(is_key).count(), start_of(place.root));
        for (position, (fields, index)) in place.indexes.iter().enumerate() {
            if position >= count {
                self.expression(index, Use::Read);
                continue;
            }
            let (variable, fields) = match position {
                0 => (format!("{RECORDER}::Some({variable})"), first_fields.to_owned()),
                _ => (format!("{RECORDER}::None"), fields.join(".")),
            };
            let purpose = if position + 1 == count { purpose } else { Purpose::Pass };
            let arguments =
                format!("{chain},{variable},{fields:?},{RECORDER}::Purpose::{purpose:?}");
            self.insert(start_of(index), format!("{RECORDER}::key({arguments},"));
            self.expression(index, Use::Read);
            self.insert(end_of(index), ")");
        }
        count > 0
    }
}
