//! Where in `plain.rs` a run is.

use kineograph::{Code, Source};

use super::event::Action;
use super::{Event, Method, Run};
use crate::sudoku::logic::Candidate;

const PLAIN: Source = Source::new("methods/plain.rs", include_str!("plain.rs"));

/// Some words of a line, and the steps that it takes.
type Line = (&'static str, &'static [Action]);

const STRIKE: Line = ("board.strike", &[Action::Strike]);
const DEAD_END: Line = ("board.dead_end", &[Action::DeadEnd]);
const GUESS: Line = ("board.guess", &[Action::Guess]);
const UNDO: Line = ("board.go_back_to", &[Action::Undo]);
const LAST_DIGIT: Line = ("board.place(cell", &[Action::LastDigit]);
const ONLY_PLACE: Line = ("board.place(only_place", &[Action::OnlyPlace]);
const TAKE_BACK: Line = ("board.take_back", &[Action::DeadEnd]);
const DECIDE: Line = ("has_just_decided", &[Action::Decide]);
const PASS_ON: Line = ("board.last_candidate", &[Action::Decide]);
const NAKED: Line = ("apply(last_digit", &[Action::LastDigit]);
const HIDDEN: Line = ("apply(only_place", &[Action::OnlyPlace]);
const PROOF: Line = ("apply(proof", &[Action::Technique]);

/// A method's functions, the outermost first, and the lines of them that take steps.
fn parts(method: Method) -> (&'static [&'static str], &'static [Line]) {
    match method {
        Method::Backtracking => {
            (&["search", "eliminate"], &[STRIKE, DECIDE, DEAD_END, GUESS, UNDO])
        }
        Method::Elimination => (&["eliminate"], &[STRIKE, DECIDE, DEAD_END]),
        Method::Observer => (&["observe", "assign"], &[STRIKE, PASS_ON, DEAD_END]),
        Method::Singles => (&["singles"], &[LAST_DIGIT, ONLY_PLACE]),
        Method::Logic => (&["reason"], &[TAKE_BACK, NAKED, HIDDEN, PROOF, GUESS]),
    }
}

/// The code of all the `runs`. Of a race, the first is followed.
pub fn of(runs: &[Run]) -> Code {
    let mut code = Code::default();
    for (index, run) in runs.iter().enumerate() {
        let (functions, lines) = parts(run.method);
        code.add(PLAIN, functions);
        let action = run.event.action().filter(|_| index == 0);
        for (words, actions) in lines {
            code.line(words)
                .has_run(actions.iter().map(|&action| run.times(action)).sum())
                .is_running(action.is_some_and(|action| actions.contains(&action)));
        }
        if action.is_some() {
            code.values(values(&run.event));
            add_calls(&mut code, run, functions[0]);
        }
    }
    code
}

fn values(event: &Event) -> String {
    let of = |Candidate { cell, digit }| format!("cell = {cell}, digit = {digit}");
    match event {
        Event::Start => String::new(),
        Event::Sweep(removal, house) => format!("{}, kind = {:?}", of(removal.cause), house.kind()),
        Event::Tell(removal, _) => match removal.victims.first() {
            Some(peer) => format!("{}, peer = {peer}", of(removal.cause)),
            None => of(removal.cause),
        },
        Event::Guess(guess, _) | Event::Undo { guess, .. } => of(*guess),
        Event::Reasoned(step) => {
            format!("{}: {}", step.deduction.technique, step.deduction.summary())
        }
    }
}

fn add_calls(code: &mut Code, run: &Run, outermost: &str) {
    code.call(outermost);
    match &run.event {
        Event::Tell(_, chain) => chain.iter().for_each(|cell| code.call(format!("assign({cell})"))),
        _ if run.method == Method::Backtracking => {
            // The search below a guess begins just after the guess is made.
            let is_guessing = matches!(run.event, Event::Guess(..));
            for node in run.tree.path().take(run.tree.depth() - usize::from(is_guessing)) {
                code.call(format!("search with {}", node.guess));
            }
            if matches!(run.event, Event::Sweep(..)) {
                code.call("eliminate");
            }
        }
        _ => {}
    }
}
