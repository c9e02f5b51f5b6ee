//! Probes for blocks, and for the statements in them that are one step each.

use syn::{Block, Expr, Stmt};

use super::doings::{Doings, Look};
use super::expressions::Use;
use super::scope::{Bindings, Kind};
use super::{Copier, Position, RECORDER};
use crate::program::watch::protocol::{How, Unseen};
use crate::program::watch::spans::{
    attributes_of, closing_of, end_of, range_of, start_of, start_of_statement,
};

impl Copier<'_> {
    pub(super) fn block(&mut self, block: &Block, position: Position) {
        let in_scope = self.body.scope.len();
        let around = (self.body.block_end, self.body.block_has_variables);
        let has_variables =
            block.stmts.iter().any(|it| matches!(it, Stmt::Local(_) | Stmt::Macro(_)));
        (self.body.block_end, self.body.block_has_variables) = (closing_of(block), has_variables);
        let mut rest = &block.stmts[..];
        while let [statement, later @ ..] = rest {
            let taken = self.wait_for_thread(rest).unwrap_or_else(|| {
                self.statement(statement, later.is_empty().then_some(position));
                1
            });
            rest = &rest[taken..];
            if let Some(next) = rest.first()
                && !self.body.released.is_empty()
            {
                self.look_at_released(start_of_statement(next));
            }
        }
        (self.body.block_end, self.body.block_has_variables) = around;
        self.leave_scope(in_scope);
    }

    fn look_at_released(&mut self, offset: usize) {
        let looks: Vec<_> =
            self.body.released.drain(..).map(|it| Look::at(it, How::Handed, "")).collect();
        self.put_looks(offset, &looks, offset..offset, false);
    }

    pub(super) fn leave_scope(&mut self, in_scope: usize) {
        let sources = self.body.scope.drain(in_scope..).flat_map(|local| local.sources);
        self.body.released.extend(sources);
        self.body.released.retain(|&variable| variable < in_scope);
        self.body.doings.mentions.retain(|mention| mention.variable < in_scope);
        self.body.doings.lent.retain(|&variable| variable < in_scope);
    }

    /// `tail` is the block's position, if this is its last statement.
    fn statement(&mut self, statement: &Stmt, tail: Option<Position>) {
        // It may be compiled out, and its probes would stay.
        if attributes_of(statement).iter().any(|attribute| attribute.path().is_ident("cfg")) {
            return;
        }
        match statement {
            Stmt::Item(_) => {}
            Stmt::Local(local) => self.local(local, start_of_statement(statement)),
            Stmt::Macro(it)
                if it.semi_token.is_none() && tail.is_some_and(|it| it != Position::Unit) => {}
            Stmt::Macro(it) => {
                let (start, end) = (start_of_statement(statement), range_of(it).end);
                self.simple(
                    start,
                    end,
                    self.source.line_at(range_of(&it.mac.path).start),
                    |copier| {
                        copier.macro_call(&it.mac);
                    },
                );
            }
            Stmt::Expr(expression, None) => {
                self.flow(
                    expression,
                    tail.unwrap_or(Position::Unit),
                    start_of_statement(statement),
                );
            }
            Stmt::Expr(expression, Some(_)) if has_own_steps(expression) => {
                self.flow(expression, Position::Discarded, start_of_statement(statement));
            }
            Stmt::Expr(expression, Some(semicolon)) => {
                let (start, end) = (start_of_statement(statement), semicolon.span.byte_range().end);
                self.simple(start, end, self.source.line_at(start_of(expression)), |copier| {
                    copier.expression(expression, Use::Value);
                });
            }
        }
    }

    fn simple(&mut self, start: usize, end: usize, line: u32, walk: impl FnOnce(&mut Self)) {
        let before = self.reserve(start);
        let doings = self.gather(walk);
        self.announce(Some(before), &doings, line);
        self.put_aftermath(end, &doings, start);
        self.put_step(end, line);
    }

    fn local(&mut self, local: &syn::Local, start: usize) {
        let line = self.source.line_at(local.let_token.span.byte_range().start);
        let (end, first) = (local.semi_token.span.byte_range().end, self.body.scope.len());
        let Some(init) = &local.init else {
            self.body.scope.extend(Bindings::irrefutable(&local.pat, Kind::Unknown).locals);
            (first..self.body.scope.len())
                .for_each(|it| self.put_unseen_declaration(end, it, Unseen::Moved));
            return self.put_step(end, line);
        };
        let bindings = match init.diverge {
            Some(_) => Bindings::refutable(&local.pat),
            None => Bindings::irrefutable(&local.pat, self.kind_of(&init.expr)),
        };
        let before = self.reserve(start);
        let pattern = if let syn::Pat::Type(typed) = &local.pat { &typed.pat } else { &local.pat };
        let is_name = matches!(pattern, syn::Pat::Ident(_)) && bindings.can_move;
        let doings = self.gather(|copier| match is_name {
            true => copier.by_value(&init.expr, Use::Keep),
            false => copier.scrutinee(&init.expr, bindings.can_move),
        });
        self.announce(Some(before), &doings, line);
        if let Some((_, otherwise)) = &init.diverge
            && let Expr::Block(otherwise) = &**otherwise
        {
            let opening = crate::program::watch::spans::opening_of(&otherwise.block);
            self.put_aftermath(opening, &doings, opening);
            self.put_test(opening, line, false);
            self.block(&otherwise.block, Position::Unit);
        }
        let looks = self.looks_for(&doings.mentions);
        self.bind(bindings, &doings);
        self.put_looks(end, &looks, end..self.body.block_end, true);
        self.put_printed(end, &doings);
        self.put_declarations(end, first, "declare");
        match init.diverge {
            Some(_) => self.put_test(end, line, true),
            None => self.put_step(end, line),
        }
    }

    /// Brings into scope the variables that take the value which `doings` made.
    pub(super) fn bind(&mut self, bindings: Bindings, doings: &Doings) {
        let mut sources = doings.lent.clone();
        let kept = doings.mentions.iter().filter(|mention| mention.usage == Use::Keep);
        sources.extend(kept.flat_map(|mention| self.body.scope[mention.variable].sources.clone()));
        for mut local in bindings.locals {
            (local.sources, local.lenders) = (sources.clone(), doings.lenders());
            self.body.scope.push(local);
        }
    }

    /// For an expression that statements can be put before, at `start`, and that nothing follows.
    pub(super) fn flow(&mut self, expression: &Expr, position: Position, start: usize) {
        if has_own_steps(expression) {
            return self.control(expression, position, Some(start));
        }
        let (line, end) = (self.source.line_at(start_of(expression)), end_of(expression));
        // Before 2024, a last expression's temporaries are dropped after its block's variables.
        let can_end_early =
            self.edition >= 2024 || !self.body.block_has_variables || !self.names.drops;
        match position {
            Position::Operand(usage) => self.operand_tail(expression, usage, start, line),
            Position::Unit if can_end_early => self.simple(start, end, line, |copier| {
                copier.expression(expression, Use::Value);
                copier.insert(end, ";");
            }),
            _ if self.may_wrap() => {
                let before = self.reserve(start);
                let doings = self.wrap(expression, position == Position::Result, line);
                self.announce(Some(before), &doings, line);
            }
            _ => self.step_beforehand(Some(expression), start, line),
        }
    }

    /// Makes `expression` a step, and leaves its value what it was.
    pub(super) fn wrap(&mut self, expression: &Expr, is_result: bool, line: u32) -> Doings {
        let (start, end) = (start_of(expression), end_of(expression));
        let result = if is_result { format!("{RECORDER}::result(") } else { String::new() };
        self.insert(start, format!("{RECORDER}::then({result}"));
        let mut doings = self.gather(|copier| copier.expression(expression, Use::Keep));
        // A variable that is given back is still worth seeing, and its value is still true.
        if is_result && !doings.has_call {
            doings.mentions.retain(|it| !matches!(it.usage, Use::Keep | Use::Give { .. }));
        }
        self.insert(end, if is_result { "),{" } else { ",{" });
        self.put_aftermath(end, &doings, end);
        self.put_step(end, line);
        self.insert(end, "})");
        doings
    }

    /// For what nothing can be put after. Its step shows the state before it.
    pub(super) fn step_beforehand(&mut self, expression: Option<&Expr>, start: usize, line: u32) {
        self.put_step(start, line);
        if let Some(expression) = expression {
            self.gather(|copier| copier.expression(expression, Use::Value));
        }
    }

    /// The last expression of a branch whose value a larger statement uses. It is no step. That
    /// statement looks at the variables which it can name.
    fn operand_tail(&mut self, expression: &Expr, usage: Use, start: usize, line: u32) {
        let (before, opening) = (self.reserve(start), self.reserve(start_of(expression)));
        let mut doings = self.gather(|copier| copier.expression(expression, usage));
        self.announce(Some(before), &doings, line);
        let mut looks = self.looks_for(&doings.mentions);
        let is_changed = |variable| {
            doings.mentions.iter().any(|it| it.variable == variable && it.usage.changes())
        };
        looks.retain(|look| look.variable >= self.body.operand_scope && look.how != How::Shared);
        looks.retain(|look| is_changed(look.variable));
        // Around anything else, a call could shorten the life of a temporary.
        let is_call = matches!(
            expression,
            Expr::Call(_) | Expr::MethodCall(_) | Expr::Assign(_) | Expr::Binary(_)
        );
        if !looks.is_empty() && is_call && self.may_wrap() {
            let end = end_of(expression);
            self.file.edits.add_to(opening, &format!("{RECORDER}::then("));
            self.insert(end, ",{");
            self.put_looks(end, &looks, end..end, false);
            self.insert(end, "})");
        }
        let around = &mut self.body.doings;
        around.mentions.append(&mut doings.mentions);
        around.lent.append(&mut doings.lent);
        around.prints |= doings.prints;
    }

    /// A thread that is waited for at once, as one with a large stack is, is recorded like a call.
    /// Gives how many statements that takes, if the first of them starts one.
    fn wait_for_thread(&mut self, statements: &[Stmt]) -> Option<usize> {
        self.names.has_one_thread.then_some(())?;
        let text_of = |statement: &Stmt| &self.source.code[range_of(statement)];
        let is_whole = |it: &Stmt| {
            matches!(it, Stmt::Local(_)) || matches!(it, Stmt::Expr(it, _) if !has_own_steps(it))
        };
        let first =
            statements.first().filter(|&it| is_whole(it) && text_of(it).contains("spawn("))?;
        let joins = |it: &Stmt| is_whole(it) && text_of(it).contains(".join()");
        let count = 1 + statements.iter().take(2).position(joins)?;
        let start = start_of_statement(first);
        let line = self.source.line_at(start);
        self.insert(start, format!("{RECORDER}::at({line},{},0,0,0);", self.body.scope.len()));
        self.insert(start, format!("{RECORDER}::invite(true);"));
        let mut doings = Doings::default();
        for statement in &statements[..count] {
            let walked = self.gather(|copier| syn::visit::visit_stmt(copier, statement));
            doings.mentions.extend(walked.mentions);
        }
        let (last, first_bound) = (&statements[count - 1], self.body.scope.len());
        if !matches!(last, Stmt::Expr(_, None)) {
            let end = range_of(last).end;
            self.insert(end, format!("{RECORDER}::invite(false);"));
            let looks = self.looks_for(&doings.mentions);
            if let Stmt::Local(local) = last {
                self.bind(Bindings::irrefutable(&local.pat, Kind::Unknown), &doings);
            }
            self.put_looks(end, &looks, end..self.body.block_end, true);
            self.put_declarations(end, first_bound, "declare");
            self.put_step(end, line);
        }
        Some(count)
    }
}

pub fn has_own_steps(expression: &Expr) -> bool {
    use Expr::*;
    matches!(
        expression,
        Block(_)
            | Break(_)
            | Continue(_)
            | ForLoop(_)
            | If(_)
            | Loop(_)
            | Match(_)
            | Return(_)
            | Unsafe(_)
            | While(_)
    )
}
