//! The words, the buttons and the legend that go with a proof.

use kineograph::{Button, Panel, theme};

use super::draw::{BASE, COVER, FALSE, PATTERN, branch_colour, set_colour};
use super::link::Strength;
use super::symbol::Symbol;
use super::view::View;
use super::{Goal, Shown, Turn};
use crate::sudoku::logic::{Deduction, Look, Technique, words};
use crate::sudoku::scenes::argument::Either;
use crate::sudoku::scenes::paint;

pub fn heading(shown: Shown) -> String {
    let title = shown.deduction.technique.title();
    match shown.stage {
        Some(stage) => format!("{title}, {} of {}", stage + 1, shown.count()),
        None => title.to_owned(),
    }
}

pub fn text<'a>(shown: Shown<'a>) -> &'a str {
    let deduction = shown.deduction;
    shown.stage.map_or(&deduction.text, |stage| &deduction.stages[stage].text)
}

/// The buttons that go through the proof, and then `others`. `order` makes the scene's command.
pub fn add_buttons(
    panel: &mut Panel,
    shown: Option<Shown>,
    order: fn(Goal) -> String,
    others: Vec<Button>,
) {
    let button = |label: &str, turn| Button::new(label, order(Either::Word(turn)));
    let own = match shown.filter(|shown| shown.has_stages()) {
        None => Vec::new(),
        Some(shown) if shown.stage.is_none() => {
            vec![button(&format!("Proof in {} stages", shown.count()), Turn::Next).selected(true)]
        }
        Some(_) => vec![
            button("‹ Back", Turn::Previous),
            button("Next ›", Turn::Next).selected(true),
            button("Summary", Turn::Summary),
        ],
    };
    panel.buttons(own.into_iter().chain(others));
}

/// The technique in a line, with the terms that its proof relies on.
pub fn idea(shown: Shown) -> String {
    let Deduction { technique, stages, .. } = shown.deduction;
    let mut text = format!("The idea: {}", technique.description());
    if stages.iter().any(|stage| stage.text.contains(" see")) {
        text += " Two cells see each other if they share a row, column or box.";
    }
    if stages.iter().any(|stage| stage.text.contains(" house")) {
        text += " A house is a row, column or box.";
    }
    text + " A name such as r1c2 means row 1, column 2."
}

/// Says what the colours, shapes and arrows now on the board mean.
pub fn add_legend(panel: &mut Panel, shown: Shown) {
    let view = View::of(shown);
    let mut legend = Legend::default();
    legend.add_links(&view);
    legend.add_parts(&view, shown.deduction.technique);
    legend.add_facts(&view);
    if !view.filled().is_empty() {
        legend.add(Symbol::Frame(theme::GOOD), "placed");
    }
    if !view.struck().is_empty() {
        legend.add(Symbol::Struck, "struck out");
    }
    panel.signs(&legend.0);
}

#[derive(Default)]
struct Legend(Vec<(Symbol, String)>);

impl Legend {
    /// Each meaning is given once.
    fn add(&mut self, symbol: Symbol, meaning: &str) {
        if self.0.iter().all(|(_, given)| given != meaning) {
            self.0.push((symbol, meaning.to_owned()));
        }
    }

    fn add_links(&mut self, view: &View) {
        for (_, link) in view.links() {
            let meaning = match link.strength {
                Strength::Weak => "weak: if true, then false",
                Strength::Strong => "strong: if false, then true",
            };
            self.add(Symbol::Link(link.strength), meaning);
        }
    }

    fn add_parts(&mut self, view: &View, technique: Technique) {
        let diamond = Symbol::Shape(paint::DIAMOND);
        for part in &view.parts {
            match part.look {
                Look::Base => self.add(Symbol::Tint(BASE), "where it is found"),
                Look::Cover => self.add(Symbol::Tint(COVER), "what rules out"),
                Look::Blocker => self.add(Symbol::Frame(COVER), "a digit that rules out"),
                Look::DeadEnd => self.add(Symbol::Tint(theme::CONFLICT), "the dead end"),
                Look::Pattern if technique == Technique::Guess => {
                    self.add(Symbol::Ring(PATTERN), "the choices");
                }
                // Once a wing's cases are all marked, they cover its pivot's rings.
                Look::Pattern if view.is_complete && part.cells.len() == 1 => {}
                Look::Reserved => self.add(Symbol::Disc(theme::GOOD), "the pattern"),
                Look::Pattern => self.add(Symbol::Ring(PATTERN), "the pattern"),
                Look::Fin if technique.rests_on_uniqueness() => self.add(diamond, "a way out"),
                Look::Fin => self.add(diamond, "a fin, or extra place"),
                Look::Set(number) => {
                    let name = format!("set {}", words::letter(number));
                    self.add(Symbol::Frame(set_colour(number)), &name);
                }
                Look::Colour(number) => self.add(Symbol::Shape(number), words::colour(number)),
            }
        }
    }

    fn add_facts(&mut self, view: &View) {
        let has_cases = view.stages.iter().any(|visible| visible.case > 0);
        let has_fins = view.parts.iter().any(|part| part.look == Look::Fin);
        let has_badges =
            view.parts.iter().any(|it| matches!(it.look, Look::Colour(_)) && it.digits.len() == 1);
        for (index, &visible) in view.stages.iter().enumerate() {
            let disc = Symbol::Disc(branch_colour(visible));
            for fact in view.facts(index).iter().filter(|fact| !view.concludes(**fact)) {
                match fact.holds {
                    true if has_badges => self.add(Symbol::Ring(theme::TEXT), "then true"),
                    true if visible.depth > 1 => self.add(disc, "true in the inner net"),
                    true if has_cases => {
                        self.add(disc, &format!("true in case {}", visible.case + 1));
                    }
                    true => self.add(disc, "then true"),
                    false if has_badges || has_fins => {}
                    false => self.add(Symbol::Ring(FALSE), "then false"),
                }
                if fact.group.cells.len() > 1 && fact.holds && !has_badges {
                    self.add(Symbol::Band(branch_colour(visible)), "in one of these");
                }
            }
            if !view.supposed(visible.stage).is_empty() {
                self.add(Symbol::Frame(FALSE), "supposed");
            }
        }
    }
}
