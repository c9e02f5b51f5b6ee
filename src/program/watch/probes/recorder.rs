//! The calls under way, and their steps.

use std::fs::File;
use std::io::Write;
use std::sync::atomic::Ordering::Relaxed;

use crate::eye::{Access, Request};
use crate::items::{Chain, Written};
use crate::looking::{Deed, Location};
use crate::node::{Body, Form, Holds, Node};
use crate::probe::OTHERS_HAVE_RUN;
use crate::protocol::{Caller, Gauge, How, MOST_CALLS, Unseen, Verdict};
use crate::search::Aim;
use crate::variables::{Place, Variables};
use crate::{Eye, Known, Look, gauges, tags};

/// So many steps ask the system about the output, whether or not they seem to print.
const CLOSELY_WATCHED_STEPS: usize = 5000;

pub struct Limits {
    pub steps: usize,
    pub output_bytes: usize,
    pub values: usize,
}

#[derive(Default)]
pub struct Frame {
    function: u32,
    first_slot: usize,
    line: u32,
    /// The statement that calls something, from its start until its step.
    statement: Option<Statement>,
    /// Calls that began after so many have kept true what they were lent.
    calls_before: u64,
    /// Code without probes, in this call or around it, may be halfway through a change.
    is_wary: bool,
    pub has_broken: bool,
    pub chains: Vec<Chain>,
    pub reads: Vec<Place>,
    pub written: Vec<Written>,
}

/// What a statement does before its probes can look. Each has a bit for each variable.
#[derive(Clone, Copy)]
pub struct Statement {
    /// By the time that it calls one of the program's functions.
    pub changed: u64,
    /// At any time, by a method that has no probes.
    pub changing: u64,
    pub moved: u64,
}

/// What passing a variable by value does.
#[derive(Clone, Copy, PartialEq)]
pub enum Passing {
    Copies,
    Moves,
    MovesUnlessReference,
}

pub struct Recorder {
    pub variables: Variables,
    /// The first stands for all that is outside any call.
    frames: Vec<Frame>,
    room: &'static mut [u8],
    tape_length: usize,
    streams: [File; 2],
    printed: [usize; 2],
    limits: Limits,
    steps_at_panic: Option<usize>,
}

/// Makes a variable that a closure has captured look like a reference to it.
struct Captured<'a>(&'a dyn Look);

impl Known for Captured<'_> {
    fn show(&self, eye: &mut Eye) {
        eye.reference(Access::Mutable);
        self.0.kineograph_look(eye);
    }
}

fn bits_of(bits: u64) -> impl Iterator<Item = u32> {
    (0..u64::BITS - bits.leading_zeros()).filter(move |number| bits >> number & 1 == 1)
}

impl Recorder {
    pub fn new(room: &'static mut [u8], streams: [File; 2], limits: Limits) -> Self {
        let (variables, frames) = (Variables::default(), vec![Frame::default()]);
        Self {
            variables,
            frames,
            room,
            tape_length: 0,
            streams,
            printed: [0; 2],
            limits,
            steps_at_panic: None,
        }
    }

    pub fn frame(&mut self) -> &mut Frame {
        self.frames.last_mut().expect("the first frame stays")
    }

    /// Puts the latest events where they outlive the program.
    pub fn commit(&mut self) {
        let tape = &mut self.variables.tape;
        if tape.events.is_empty() {
            return;
        }
        // A tenth is left for what a step reads and writes, and for the calls.
        if self.variables.weight > self.limits.values / 10 * 9 - MOST_CALLS * 4 {
            gauges::stop(Verdict::TooManyValues);
        }
        for bytes in [&mut tape.definitions, &mut tape.events] {
            let room = self.room.get_mut(self.tape_length..self.tape_length + bytes.len());
            room.unwrap_or_else(|| gauges::stop(Verdict::TooLongATape)).copy_from_slice(bytes);
            self.tape_length += bytes.len();
            bytes.clear();
        }
        gauges::set(Gauge::TapeLength, self.tape_length);
    }

    pub fn move_to(&mut self, line: u32) {
        self.frame().line = line;
        gauges::set(Gauge::Function, self.frame().function as usize);
        gauges::set(Gauge::Line, line as usize);
    }

    pub fn enter(&mut self, function: u32, caller: Caller) {
        if self.frames.len() > MOST_CALLS {
            gauges::stop(Verdict::TooManyCalls);
        }
        let is_amid_a_change = self.doubt_the_caller(caller);
        let is_wary = is_amid_a_change || caller == Caller::Dropping || self.frame().is_wary;
        let first_slot = self.variables.all.len();
        self.frames.push(Frame { function, first_slot, is_wary, ..Frame::default() });
        self.variables.eye.is_wary = is_wary;
        self.variables.calls_begun += 1;
        self.variables.tape.tag(tags::CALL).number(function as usize);
        self.move_to(0);
    }

    /// Marks what the calling statement has done by now that no probe has seen yet, and gives whether
    /// it may be in the middle of a change.
    fn doubt_the_caller(&mut self, caller: Caller) -> bool {
        let Some(Statement { changed, changing, moved }) = self.frame().statement else {
            return false;
        };
        let changed = if caller == Caller::Program { changed } else { changing };
        for number in bits_of(changed | moved) {
            let Some(slot) = self.slot_of(number) else { continue };
            if changed >> number & 1 == 1 {
                self.variables.doubt(slot);
            } else if self.variables.all[slot].can_move {
                self.variables.mark_moved(slot);
            }
        }
        changed != 0 && caller != Caller::Program
    }

    pub fn begin(&mut self) {
        self.variables.tape.tag(tags::BEGIN);
    }

    pub fn leave(&mut self) {
        // A `?` or a macro has returned, in the middle of a statement.
        if self.frame().statement.is_some() && !std::thread::panicking() {
            self.doubt_the_caller(Caller::Library);
            let line = self.frame().line;
            self.step(tags::STATEMENT, line, u32::MAX);
        }
        let first_slot = self.frames.pop().map_or(0, |frame| frame.first_slot);
        self.variables.tape.tag(tags::LEAVE);
        self.variables.forget(first_slot);
        self.variables.eye.is_wary = self.frame().is_wary;
        let line = self.frame().line;
        self.move_to(line);
    }

    pub fn start_statement(&mut self, line: u32, in_scope: u32, statement: Statement) {
        self.keep_only(in_scope);
        self.frame().statement = Some(statement);
        self.frame().calls_before = self.variables.calls_begun;
        self.move_to(line);
    }

    pub fn step(&mut self, tag: u8, line: u32, in_scope: u32) {
        self.keep_only(in_scope);
        self.move_to(line);
        if self.variables.steps >= self.limits.steps - 1 {
            gauges::stop(Verdict::TooManySteps);
        }
        if self.frame().statement.take().is_some() && self.variables.steps < CLOSELY_WATCHED_STEPS {
            self.flush_output();
        }
        if OTHERS_HAVE_RUN.load(Relaxed) {
            self.variables.doubt_locks();
        }
        self.write_reads();
        self.commit();
        gauges::set(Gauge::LatestStep, self.tape_length);
        self.variables.tape.tag(tag).number(line as usize);
        self.variables.steps += 1;
        self.variables.budget.earn_a_step();
    }

    pub fn flush_output(&mut self) {
        // Another thread might hold the lock, and be waiting for this one.
        if !OTHERS_HAVE_RUN.load(Relaxed) {
            _ = std::io::stdout().flush();
        }
        let printed =
            self.streams.each_ref().map(|file| file.metadata().map_or(0, |it| it.len() as usize));
        if printed[0] + printed[1] > self.limits.output_bytes {
            gauges::stop(Verdict::TooMuchOutput);
        }
        if std::mem::replace(&mut self.printed, printed) != printed {
            self.variables.tape.tag(tags::OUTPUT).number(printed[0]).number(printed[1]);
        }
    }

    /// A panic that only passes on an earlier one, as from a thread, is not the one to tell of.
    pub fn note_panic(&mut self) -> bool {
        let steps = Some(self.variables.steps);
        if std::mem::replace(&mut self.steps_at_panic, steps) == steps {
            return false;
        }
        self.doubt_the_caller(Caller::Program);
        self.write_reads();
        self.commit();
        gauges::set(Gauge::TapeLengthAtPanic, self.tape_length);
        let (function, line) = (self.frame().function, self.frame().line);
        gauges::set(Gauge::FunctionAtPanic, function as usize);
        gauges::set(Gauge::LineAtPanic, line as usize);
        true
    }

    pub fn result(&mut self, value: &dyn Look, type_name: &str) {
        let allowance = self.variables.budget.allowance();
        let sight = self.variables.eye.look(value, Request { allowance, ..Request::default() });
        self.variables.budget.spend(sight.cost);
        let node = sight.node.unwrap_or_default();
        // The caller may go on to change what it lent, as in `grid.row(1).push(5)`.
        let is_a_loan = ["mut ", "Mut", "Entry", "Drain"].iter().any(|it| type_name.contains(it));
        if let [.., caller, _] = &mut self.frames[..]
            && (is_a_loan || node.holds.any(Holds::LOAN))
        {
            caller.calls_before = u64::MAX;
        }
        if node.form() != Some(Form::Plain(tags::TUPLE)) || node.items().next().is_some() {
            self.variables.tape.tag(tags::RESULT).value(&node);
        }
    }

    /// Forgets the variables that have gone out of scope.
    fn keep_only(&mut self, in_scope: u32) {
        let first_slot = self.frame().first_slot;
        let own = &self.variables.all[first_slot..];
        let gone = own.iter().rev().take_while(|variable| variable.number >= in_scope).count();
        if gone > 0 {
            let first_gone = self.variables.all.len() - gone;
            self.variables.tape.tag(tags::FORGET).number(first_gone);
            self.variables.forget(first_gone);
            self.frame().reads.retain(|place| place.slot < first_gone);
        }
    }

    pub fn slot_of(&mut self, number: u32) -> Option<usize> {
        let own = self.frame().first_slot..self.variables.all.len();
        own.rev().find(|&slot| self.variables.all[slot].number == number)
    }

    pub fn declare(&mut self, number: u32, name: &'static str, value: &dyn Look, passing: Passing) {
        self.keep_only(number);
        let first = self.variables.all.len();
        let slot = self.variables.declare(name, number, value, tags::DECLARE);
        // Any slot before its own holds what it refers to.
        self.variables.all[first].location = Some(Location::of(value));
        let variable = &mut self.variables.all[slot];
        variable.location = Some(Location::of(value));
        variable.can_move = passing == Passing::Moves
            || (passing == Passing::MovesUnlessReference && variable.aim.is_none());
    }

    /// `name` may be a field, such as `self.count`, which is not listed.
    pub fn capture(&mut self, number: u32, name: &'static str, value: &dyn Look) {
        let tag = if name.contains('.') { tags::HOLD } else { tags::DECLARE };
        let slot = self.variables.declare(name, number, &Captured(value), tag);
        let variable = &mut self.variables.all[slot];
        (variable.location, variable.is_captured) = (Some(Location::of(value)), true);
    }

    /// A `&mut` whose owner was not found, as with a `&mut str`, can change that owner unseen.
    pub fn check_loan(&mut self, lenders: u64) {
        let [.., before, latest] = &self.variables.all[..] else { return };
        let has_owner = latest.target.is_some() && before.number != latest.number;
        let is_empty = |aim: Aim| aim.slice.is_some_and(|(_, length)| length == 0);
        if !has_owner
            && latest.aim.is_some_and(|(aim, access)| access == Access::Mutable && !is_empty(aim))
        {
            for number in bits_of(lenders) {
                self.slot_of(number).into_iter().for_each(|slot| self.variables.doubt_surely(slot));
            }
        }
    }

    pub fn declare_unseen(&mut self, number: u32, name: &'static str, why: Unseen) {
        self.keep_only(number);
        let slot = self.variables.add(tags::DECLARE, name, number, Node::default());
        if why == Unseen::Moved {
            self.variables.mark_moved(slot);
        } else {
            self.variables.mark_stale(slot, &[]);
        }
    }

    pub fn look(&mut self, number: u32, how: How, fields: &str, value: &dyn Look) {
        let Some(slot) = self.slot_of(number) else { return };
        let items =
            matches!(how, How::Items | How::Onward).then(|| self.take_written(number)).flatten();
        let deed = Deed { how, fields, items, calls_before: self.frame().calls_before };
        self.variables.all[slot].location = Some(Location::of(value));
        if self.variables.all[slot].is_captured {
            self.variables.look(slot, &Captured(value), deed);
        } else {
            self.variables.look(slot, value, deed);
        }
    }

    pub fn unseen(&mut self, number: u32, how: How, fields: &str, why: Unseen) {
        let Some(slot) = self.slot_of(number) else { return };
        let variable = &self.variables.all[slot];
        if let (Unseen::Borrowed, Some(location)) = (why, variable.location) {
            return self.look(number, how, fields, location.variable());
        }
        let may_have_moved = variable.can_move && how != How::Shared;
        let is_reference = variable.target.is_some() && !variable.is_captured;
        match why {
            Unseen::Moved if fields.is_empty() => self.variables.mark_moved(slot),
            Unseen::Replaced | Unseen::Given if may_have_moved => self.variables.mark_moved(slot),
            Unseen::Given => {
                // A function that has it keeps it true, unless that has no probes.
                let home = self.variables.home(slot);
                let was_found =
                    self.variables.all[home.slot].referred_at > self.frame().calls_before;
                if how == How::Handed
                    && !was_found
                    && is_reference
                    && self.variables.can_change(slot, &home, how)
                {
                    self.variables.doubt_surely(slot);
                }
            }
            Unseen::Moved => self.variables.mark_stale(slot, &[]),
            Unseen::Replaced | Unseen::Hidden if how == How::Onward && is_reference => {
                let home = self.variables.home(slot);
                if self.variables.can_change(slot, &home, How::Passed) {
                    self.variables.look_behind(&home, fields);
                }
            }
            Unseen::Hidden if may_have_moved => self.variables.mark_stale(slot, &[]),
            // What became of the data is seen by the probes that have taken it over.
            _ if matches!(how, How::Passed | How::Shared | How::Handed) && is_reference => {}
            _ if matches!(how, How::Passed | How::Shared) && why != Unseen::Barred => {}
            _ => self.variables.doubt_surely(slot),
        }
        self.take_written(number);
    }
}

impl Variables {
    /// A method that has no probes has been called on the variable in `slot`.
    fn doubt(&mut self, slot: usize) {
        let home = self.home(slot);
        let is_plain = |node: &Node| node.group().is_none() && !matches!(node.body, Body::Text(_));
        let is_fixed = matches!(self.all[slot].aim, Some((_, Access::Shared)))
            || self.node_at(&home).is_some_and(is_plain);
        if !is_fixed || self.can_change(slot, &home, How::Shared) {
            self.doubt_surely(slot);
        }
    }

    fn doubt_surely(&mut self, slot: usize) {
        let home = self.home(slot);
        self.mark_stale(home.slot, &home.path);
    }

    /// Another thread may change what is behind a lock at any time.
    fn doubt_locks(&mut self) {
        for slot in (0..self.all.len()).rev().take(200) {
            let variable = &self.all[slot];
            if variable.node.holds.any(Holds::LOCK) && variable.seen_at != self.steps {
                self.mark_stale(slot, &[]);
            }
        }
    }
}
