//! The variables in scope, and the little that their declarations tell of their types.

use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Lit, Pat, Type, UnOp};

use super::Copier;

#[derive(Clone)]
pub struct Local {
    /// As it is written. A closure may capture only a field, such as `self.count`.
    pub name: String,
    pub declared_at: usize,
    pub is_mutable: bool,
    pub kind: Kind,
    /// The variables that it may change, as `iter_mut` lets an iterator change its list.
    pub sources: Vec<usize>,
    /// It belongs to a closure that is only being glanced at.
    pub is_foreign: bool,
    /// A bit for each variable that it may be a `&mut` into.
    pub lenders: u64,
    /// It has been lent to something like a `Drain`, which hides part of it until it is dropped.
    pub hides_when_lent: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A number or the like: it never moves, and only an assignment changes it.
    Plain,
    SharedReference,
    MutableReference,
    Unknown,
}

impl Local {
    pub fn new(name: String, declared_at: usize, is_mutable: bool, kind: Kind) -> Self {
        Self {
            name,
            declared_at,
            is_mutable,
            kind,
            sources: Vec::new(),
            is_foreign: false,
            lenders: 0,
            hides_when_lent: false,
        }
    }

    pub fn root(&self) -> &str {
        self.name.split('.').next().unwrap_or_default()
    }
}

pub fn kind_of_type(kind: &Type) -> Kind {
    const PLAIN: &str = "bool char f32 f64 i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize";
    match kind {
        Type::Reference(it) if it.mutability.is_some() => Kind::MutableReference,
        Type::Reference(_) => Kind::SharedReference,
        Type::Path(it) if PLAIN.split(' ').any(|name| it.path.is_ident(name)) => Kind::Plain,
        _ => Kind::Unknown,
    }
}

/// The variables that a pattern binds.
#[derive(Default)]
pub struct Bindings {
    pub locals: Vec<Local>,
    /// Some take a value, and not only a `ref` to it.
    pub can_move: bool,
    /// In a pattern that can fail, a name with a capital is taken for a constant or a variant.
    is_refutable: bool,
}

impl Bindings {
    pub fn refutable(pattern: &Pat) -> Self {
        let mut bindings = Self { is_refutable: true, ..Self::default() };
        bindings.visit_pat(pattern);
        bindings
    }

    pub fn irrefutable(pattern: &Pat, kind: Kind) -> Self {
        let mut bindings = Self::default();
        bindings.add(pattern, kind);
        bindings
    }

    pub fn add(&mut self, pattern: &Pat, kind: Kind) {
        match pattern {
            Pat::Type(typed) => self.add(&typed.pat, kind_of_type(&typed.ty)),
            _ => {
                let first = self.locals.len();
                self.visit_pat(pattern);
                let is_simple = matches!(pattern, Pat::Ident(it) if it.by_ref.is_none());
                if is_simple || (kind == Kind::Plain && self.can_move) {
                    let unknown =
                        self.locals[first..].iter_mut().filter(|it| it.kind == Kind::Unknown);
                    unknown.for_each(|local| local.kind = kind);
                }
            }
        }
    }

    /// Every name that is bound anywhere in a closure.
    pub fn all_in(closure: &syn::ExprClosure) -> Self {
        let mut bindings = Self::default();
        bindings.visit_expr_closure(closure);
        bindings
    }
}

impl Visit<'_> for Bindings {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        let name = pattern.ident.to_string();
        let is_bare =
            pattern.mutability.is_none() && pattern.by_ref.is_none() && pattern.subpat.is_none();
        let is_constant = self.is_refutable && is_bare && name.starts_with(char::is_uppercase);
        if !is_constant && self.locals.iter().all(|local| local.name != name) {
            let kind = match (&pattern.by_ref, &pattern.mutability) {
                (Some(_), Some(_)) => Kind::MutableReference,
                (Some(_), None) => Kind::SharedReference,
                (None, _) => Kind::Unknown,
            };
            self.can_move |= pattern.by_ref.is_none();
            let declared_at = pattern.ident.span().byte_range().start;
            self.locals.push(Local::new(name, declared_at, pattern.mutability.is_some(), kind));
        }
        visit::visit_pat_ident(self, pattern);
    }

    fn visit_pat_guard(&mut self, guarded: &syn::PatGuard) {
        self.visit_pat(&guarded.pat);
        for condition in super::control::conditions(&guarded.guard) {
            if let Expr::Let(it) = condition {
                self.visit_pat(&it.pat);
            }
        }
    }

    fn visit_item(&mut self, _: &syn::Item) {}
}

impl Copier<'_> {
    /// The variable that `root` and then `fields` name, and the fields that are left.
    pub(super) fn resolve<'f>(
        &self,
        root: &str,
        fields: &'f [String],
    ) -> Option<(usize, &'f [String])> {
        let mut scope = self.body.scope.iter().enumerate().rev();
        let (number, rest) = scope.find_map(|(number, local)| {
            let mut parts = local.name.split('.');
            (parts.next() == Some(root)).then_some(())?;
            let parts: Vec<_> = parts.collect();
            let (first, rest) = fields.split_at_checked(parts.len())?;
            (first == parts).then_some((number, rest))
        })?;
        (!self.body.scope[number].is_foreign).then_some((number, rest))
    }

    pub(super) fn variable_named(&self, expression: &Expr) -> Option<&Local> {
        let Expr::Path(path) = expression else { return None };
        let (number, _) = self.resolve(&path.path.get_ident()?.to_string(), &[])?;
        Some(&self.body.scope[number])
    }

    /// A tuple or a range is plain if all in it are.
    pub(super) fn kind_of(&self, expression: &Expr) -> Kind {
        let is_plain = |operand: &Expr| self.kind_of(operand) == Kind::Plain;
        let is_surely_plain = match expression {
            Expr::Reference(it) if it.mutability.is_some() => return Kind::MutableReference,
            Expr::Reference(_) => return Kind::SharedReference,
            Expr::Lit(it) if matches!(it.lit, Lit::Str(_)) => return Kind::SharedReference,
            Expr::Cast(it) => return kind_of_type(&it.ty),
            Expr::Paren(it) => return self.kind_of(&it.expr),
            Expr::Path(_) => {
                return self.variable_named(expression).map_or(Kind::Unknown, |it| it.kind);
            }
            Expr::Lit(it) => {
                matches!(it.lit, Lit::Int(_) | Lit::Float(_) | Lit::Bool(_) | Lit::Char(_))
            }
            Expr::Unary(it) => !matches!(it.op, UnOp::Deref(_)) && is_plain(&it.expr),
            Expr::Binary(it) => {
                is_comparison(&it.op) || (is_plain(&it.left) && is_plain(&it.right))
            }
            Expr::MethodCall(it) => it.method == "len",
            Expr::Tuple(it) => it.elems.iter().all(is_plain),
            _ => false,
        };
        if is_surely_plain { Kind::Plain } else { Kind::Unknown }
    }
}

pub fn is_comparison(operator: &BinOp) -> bool {
    use BinOp::*;
    matches!(operator, Eq(_) | Ne(_) | Lt(_) | Le(_) | Gt(_) | Ge(_) | And(_) | Or(_))
}
