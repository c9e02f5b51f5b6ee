//! Probes for conditions, loops and jumps.

use syn::{BinOp, Block, Expr, Label, Lifetime, Pat};

use super::doings::{Doings, Look, Mention};
use super::edits::EditId;
use super::expressions::Use;
use super::scope::{Bindings, Kind};
use super::statements::has_own_steps;
use super::{Copier, Position, RECORDER};
use crate::program::watch::protocol::How;
use crate::program::watch::spans::{closing_of, end_of, opening_of, start_of};

/// What a `break` can leave.
pub struct Loop {
    label: Option<String>,
    kind: LoopKind,
    position: Position,
}

#[derive(Clone, Copy, PartialEq)]
enum LoopKind {
    For,
    Other,
    Block,
}

/// The parts of `a && b && c`.
pub fn conditions(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::Binary(it) if matches!(it.op, BinOp::And(_)) => {
            [conditions(&it.left), conditions(&it.right)].concat()
        }
        single => vec![single],
    }
}

/// A pattern's test, which is reported from the branch that it leads to.
struct Choice {
    doings: Doings,
    line: u32,
    /// Where it starts, if whatever it moves is moved whichever branch is taken.
    moves_from: Option<usize>,
}

impl Copier<'_> {
    /// `before` is where statements can be put before it, if anywhere.
    pub(super) fn control(&mut self, expression: &Expr, position: Position, before: Option<usize>) {
        let line = self.source.line_at(start_of(expression));
        match expression {
            Expr::Block(it) => self.labelled(&it.label, LoopKind::Block, &it.block, position),
            Expr::Unsafe(it) => {
                if self.names.formats {
                    self.insert(opening_of(&it.block), format!("{RECORDER}::effect();"));
                }
                self.block(&it.block, position);
            }
            Expr::If(it) => self.if_else(it, position, before, line),
            Expr::Match(it) => self.choose_arm(it, position, before, line),
            Expr::Loop(it) => {
                if let Some(before) = before {
                    self.insert(before, format!("{RECORDER}::reach({line});"));
                }
                self.labelled(&it.label, LoopKind::Other, &it.body, position);
            }
            Expr::While(it) => self.while_loop(it, line),
            Expr::ForLoop(it) => self.for_loop(it, before.unwrap_or(start_of(expression)), line),
            Expr::Return(it) => self.jump(expression, it.expr.as_deref(), Position::Result, false),
            Expr::Continue(_) => self.jump(expression, None, Position::Unit, false),
            Expr::Break(it) => {
                let (kind, position) = self.target_of(it.label.as_ref());
                self.jump(expression, it.expr.as_deref(), position, kind == LoopKind::For);
            }
            _ => {}
        }
    }

    fn labelled(
        &mut self,
        label: &Option<Label>,
        kind: LoopKind,
        body: &Block,
        position: Position,
    ) {
        let label = label.as_ref().map(|label| label.name.ident.to_string());
        self.body.loops.push(Loop { label, kind, position });
        self.block(body, if kind == LoopKind::Block { position } else { Position::Unit });
        self.body.loops.pop();
    }

    fn target_of(&self, label: Option<&Lifetime>) -> (LoopKind, Position) {
        let is_target = |it: &&Loop| match label {
            Some(label) => it.label.as_ref().is_some_and(|name| label.ident == name),
            None => it.kind != LoopKind::Block,
        };
        let target = self.body.loops.iter().rev().find(is_target);
        target.map_or((LoopKind::Other, Position::Unit), |it| (it.kind, it.position))
    }

    fn jump(&mut self, whole: &Expr, value: Option<&Expr>, position: Position, leaves_for: bool) {
        let (start, end) = (start_of(whole), end_of(whole));
        let line = self.source.line_at(start);
        let before = self.insert(start, "{");
        if leaves_for {
            self.insert(start, format!("{RECORDER}::break_for();"));
        }
        match value {
            Some(value) if has_own_steps(value) && position == Position::Result => {
                let doings = self.gather(|copier| copier.control(value, position, None));
                self.announce(Some(before), &doings, line);
            }
            Some(value) if self.may_wrap() => {
                let doings = self.wrap(value, position == Position::Result, line);
                self.announce(Some(before), &doings, line);
            }
            _ => self.step_beforehand(value, start, line),
        }
        self.insert(end, "}");
    }

    /// A condition with no pattern in it reports itself. Any other gives a choice, and its variables.
    fn condition(
        &mut self,
        condition: &Expr,
        before: Option<EditId>,
        line: u32,
    ) -> Option<(Choice, Bindings)> {
        let (start, end, parts) = (start_of(condition), end_of(condition), conditions(condition));
        if !parts.iter().any(|part| matches!(part, Expr::Let(_))) {
            let opening = self.insert(start, "{");
            self.insert(start, "let __held=");
            let doings = self.gather(|copier| copier.expression(condition, Use::Read));
            self.announce(Some(opening), &doings, line);
            self.insert(end, ";");
            self.put_aftermath(end, &doings, end);
            self.insert(
                end,
                format!("{RECORDER}::test({line},{},__held)}}", self.body.scope.len()),
            );
            return None;
        }
        let mut all = Bindings::default();
        let doings = self.gather(|copier| {
            for part in &parts {
                let Expr::Let(it) = part else {
                    copier.expression(part, Use::Read);
                    continue;
                };
                let bindings = Bindings::refutable(&it.pat);
                copier.scrutinee(&it.expr, bindings.can_move);
                all.locals.retain(|old| bindings.locals.iter().all(|new| new.name != old.name));
                all.locals.extend(bindings.locals);
            }
        });
        self.announce(before, &doings, line);
        let takes_a_value = matches!(parts[..], [Expr::Let(it)] if !is_place(&it.expr));
        Some((Choice { doings, line, moves_from: takes_a_value.then_some(start) }, all))
    }

    /// The probes at the start of a branch, which ends at `end`. Its variables come into scope.
    fn enter_branch(
        &mut self,
        offset: usize,
        end: usize,
        choice: &Choice,
        bindings: Option<Bindings>,
    ) {
        let (first, held) = (self.body.scope.len(), bindings.is_some());
        let looks = self.looks_for(&choice.doings.mentions);
        self.bind(bindings.unwrap_or_default(), &choice.doings);
        let reach = choice.moves_from.map_or(offset..end, |start| start..self.body.block_end);
        self.put_looks(offset, &looks, reach, false);
        self.put_printed(offset, &choice.doings);
        self.put_declarations(offset, first, "declare");
        self.put_test(offset, choice.line, held);
    }

    fn if_else(&mut self, it: &syn::ExprIf, position: Position, before: Option<usize>, line: u32) {
        let position = if it.else_branch.is_none() { Position::Unit } else { position };
        let (before, in_scope) = (before.map(|offset| self.reserve(offset)), self.body.scope.len());
        let (choice, bindings) = self.condition(&it.cond, before, line).unzip();
        let closing = closing_of(&it.then_branch);
        if let Some(choice) = &choice {
            self.enter_branch(opening_of(&it.then_branch), closing, choice, bindings);
        }
        self.block(&it.then_branch, position);
        self.leave_scope(in_scope);
        match (it.else_branch.as_ref().map(|(_, otherwise)| &**otherwise), &choice) {
            (None, None) => {}
            (None, Some(choice)) => self.add_else(closing + 1, choice, "}"),
            (Some(Expr::Block(otherwise)), _) => {
                if let Some(choice) = &choice {
                    self.enter_branch(
                        opening_of(&otherwise.block),
                        closing_of(&otherwise.block),
                        choice,
                        None,
                    );
                }
                self.block(&otherwise.block, position);
            }
            (Some(otherwise), _) => {
                let (start, end) = (start_of(otherwise), end_of(otherwise));
                self.insert(start, "{");
                if let Some(choice) = &choice {
                    self.enter_branch(start, end, choice, None);
                }
                self.control(otherwise, position, Some(start));
                self.insert(end, "}");
            }
        }
    }

    fn add_else(&mut self, offset: usize, choice: &Choice, ending: &str) {
        self.insert(offset, "else{");
        self.enter_branch(offset, offset, choice, None);
        self.insert(offset, ending);
    }

    fn choose_arm(
        &mut self,
        it: &syn::ExprMatch,
        position: Position,
        before: Option<usize>,
        line: u32,
    ) {
        let before = before.map(|offset| self.reserve(offset));
        let arms: Vec<_> = it.arms.iter().map(|arm| Bindings::refutable(&arm.pat)).collect();
        let doings = self.gather(|copier| {
            copier.scrutinee(&it.expr, arms.iter().any(|arm| arm.can_move));
            for (arm, bindings) in it.arms.iter().zip(&arms) {
                if let Pat::Guard(guarded) = &arm.pat {
                    copier.glance(&bindings.locals, |copier| {
                        copier.expression(&guarded.guard, Use::Read)
                    });
                }
            }
        });
        self.announce(before, &doings, line);
        let choice =
            Choice { doings, line, moves_from: (!is_place(&it.expr)).then(|| start_of(&it.expr)) };
        for (arm, bindings) in it.arms.iter().zip(arms) {
            let (start, end, in_scope) =
                (start_of(&arm.body), end_of(&arm.body), self.body.scope.len());
            self.insert(start, "{");
            self.enter_branch(start, end, &choice, Some(bindings));
            let around = (self.body.block_end, self.body.block_has_variables);
            (self.body.block_end, self.body.block_has_variables) = (end, false);
            self.flow(&arm.body, position, start);
            (self.body.block_end, self.body.block_has_variables) = around;
            self.insert(end, "}");
            self.leave_scope(in_scope);
        }
    }

    /// One with a pattern becomes `loop { if … { … } else { break } }`, to have a place for its last test.
    fn while_loop(&mut self, it: &syn::ExprWhile, line: u32) {
        let has_pattern = conditions(&it.cond).iter().any(|part| matches!(part, Expr::Let(_)));
        let (keyword, closing) = (it.while_token.span.byte_range(), closing_of(&it.body));
        let before = has_pattern.then(|| self.insert(keyword.start, "loop{"));
        let in_scope = self.body.scope.len();
        let (choice, bindings) = self.condition(&it.cond, before, line).unzip();
        if let Some(choice) = &choice {
            self.file.edits.replace(keyword, "if");
            self.enter_branch(opening_of(&it.body), closing, choice, bindings);
        }
        self.labelled(&it.label, LoopKind::Other, &it.body, Position::Unit);
        self.leave_scope(in_scope);
        if let Some(choice) = &choice {
            self.add_else(closing + 1, choice, "break}}");
        }
    }

    fn for_loop(&mut self, it: &syn::ExprForLoop, start: usize, line: u32) {
        let (opening, end, first) =
            (opening_of(&it.body), closing_of(&it.body) + 1, self.body.scope.len());
        let before = self.insert(start, "{");
        let doings = self.gather(|copier| copier.expression(&it.expr, Use::Keep));
        self.announce(Some(before), &doings, line);
        let (once, reach) = (self.looks_for(&doings.mentions), start..self.body.block_end);
        let always = self.advanced_by(&it.expr, &doings);
        let kind = if counts(&it.expr) { Kind::Plain } else { Kind::Unknown };
        // Its items are found by their addresses, so the list need not be looked at after each.
        let mentions = doings.mentions.iter().filter(|it| it.usage == Use::Lend).cloned().collect();
        self.bind(Bindings::irrefutable(&it.pat, kind), &Doings { mentions, ..Doings::default() });
        if !once.is_empty() {
            self.file.edits.add_to(before, "let mut __is_first=true;");
            self.insert(opening, "if __is_first{__is_first=false;");
            self.put_looks(opening, &once, reach.clone(), false);
            self.insert(opening, "}");
        }
        self.put_looks(opening, &always, reach.clone(), false);
        self.put_declarations(opening, first, "declare");
        self.put_test(opening, line, true);
        self.labelled(&it.label, LoopKind::For, &it.body, Position::Unit);
        self.leave_scope(first);
        self.put_looks(end, &[once, always].concat(), end..reach.end, false);
        self.insert(end, format!("{RECORDER}::end_for({line},{first});}}"));
    }

    /// The iterators that each round of a `for` may advance, which it has only borrowed.
    fn advanced_by(&self, head: &Expr, doings: &Doings) -> Vec<Look> {
        let text = &self.source.code[start_of(head)..end_of(head)];
        let lent = doings.mentions.iter().filter(|it| it.usage == Use::Lend && !it.is_indexed);
        let look = |it: &Mention| Look::at(it.variable, How::Shared, &it.fields);
        lent.filter(|_| text.contains("&mut") || text.contains("by_ref")).map(look).collect()
    }
}

/// Whether it is a range, which may be reversed or have steps.
pub fn counts(head: &Expr) -> bool {
    match head {
        Expr::Range(_) => true,
        Expr::Paren(it) => counts(&it.expr),
        Expr::MethodCall(it) => {
            (it.method == "rev" || it.method == "step_by") && counts(&it.receiver)
        }
        _ => false,
    }
}

pub fn is_place(expression: &Expr) -> bool {
    match expression {
        Expr::Path(_) | Expr::Field(_) | Expr::Index(_) => true,
        Expr::Unary(it) => matches!(it.op, syn::UnOp::Deref(_)),
        Expr::Paren(it) => is_place(&it.expr),
        _ => false,
    }
}
