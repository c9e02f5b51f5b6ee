//! Where a piece of syntax is in its file, in bytes.
//!
//! `Spanned` prints all of a piece to find its ends, so the common ones are answered here.

use std::ops::Range;

use syn::spanned::Spanned;
use syn::{Block, Expr, Stmt};

pub fn range_of(piece: &impl Spanned) -> Range<usize> {
    piece.span().byte_range()
}

/// After any attributes.
pub fn start_of(expression: &Expr) -> usize {
    let labelled = |label: &Option<syn::Label>, keyword: Range<usize>| {
        label.as_ref().map_or(keyword.start, |label| range_of(label).start)
    };
    match expression {
        Expr::Assign(it) => start_of(&it.left),
        Expr::Binary(it) => start_of(&it.left),
        Expr::Block(it) => labelled(&it.label, it.block.brace_token.span.open().byte_range()),
        Expr::Call(it) => start_of(&it.func),
        Expr::Field(it) => start_of(&it.base),
        Expr::ForLoop(it) => labelled(&it.label, it.for_token.span.byte_range()),
        Expr::If(it) => it.if_token.span.byte_range().start,
        Expr::Index(it) => start_of(&it.expr),
        Expr::Loop(it) => labelled(&it.label, it.loop_token.span.byte_range()),
        Expr::Match(it) => it.match_token.span.byte_range().start,
        Expr::MethodCall(it) => start_of(&it.receiver),
        Expr::While(it) => labelled(&it.label, it.while_token.span.byte_range()),
        other => range_of(other).start,
    }
}

pub fn end_of(expression: &Expr) -> usize {
    match expression {
        Expr::Assign(it) => end_of(&it.right),
        Expr::Binary(it) => end_of(&it.right),
        Expr::Block(it) => closing_of(&it.block) + 1,
        Expr::Call(it) => it.paren_token.span.close().byte_range().end,
        Expr::Closure(it) => end_of(&it.body),
        Expr::ForLoop(it) => closing_of(&it.body) + 1,
        Expr::If(it) => {
            it.else_branch.as_ref().map_or(closing_of(&it.then_branch) + 1, |(_, it)| end_of(it))
        }
        Expr::Index(it) => it.bracket_token.span.close().byte_range().end,
        Expr::Loop(it) => closing_of(&it.body) + 1,
        Expr::Match(it) => it.brace_token.span.close().byte_range().end,
        Expr::MethodCall(it) => it.paren_token.span.close().byte_range().end,
        Expr::While(it) => closing_of(&it.body) + 1,
        other => range_of(other).end,
    }
}

/// Just before the closing brace.
pub fn closing_of(block: &Block) -> usize {
    block.brace_token.span.close().byte_range().start
}

pub fn attributes_of(statement: &Stmt) -> &[syn::Attribute] {
    match statement {
        Stmt::Local(it) => &it.attrs,
        Stmt::Macro(it) => &it.attrs,
        Stmt::Item(_) => &[],
        Stmt::Expr(expression, _) => attributes_of_expression(expression),
    }
}

fn attributes_of_expression(expression: &Expr) -> &[syn::Attribute] {
    match expression {
        Expr::Assign(it) if it.attrs.is_empty() => attributes_of_expression(&it.left),
        Expr::Binary(it) if it.attrs.is_empty() => attributes_of_expression(&it.left),
        Expr::Block(it) => &it.attrs,
        Expr::Call(it) => &it.attrs,
        Expr::ForLoop(it) => &it.attrs,
        Expr::If(it) => &it.attrs,
        Expr::Loop(it) => &it.attrs,
        Expr::Macro(it) => &it.attrs,
        Expr::Match(it) => &it.attrs,
        Expr::MethodCall(it) => &it.attrs,
        Expr::Path(it) => &it.attrs,
        Expr::Return(it) => &it.attrs,
        Expr::Unsafe(it) => &it.attrs,
        Expr::While(it) => &it.attrs,
        _ => &[],
    }
}

/// Before any attributes.
pub fn start_of_statement(statement: &Stmt) -> usize {
    match (statement, attributes_of(statement)) {
        (_, [first, ..]) if matches!(first.style, syn::AttrStyle::Outer) => range_of(first).start,
        (Stmt::Local(it), _) => it.let_token.span.byte_range().start,
        (Stmt::Expr(it, _), _) => start_of(it),
        (other, _) => range_of(other).start,
    }
}

/// Where a first statement can be put: after any inner attributes.
pub fn opening_of(block: &Block) -> usize {
    block.stmts.first().map_or(closing_of(block), start_of_statement)
}
