//! What is put into the program's copy. A variable is named by its number among those in scope in
//! its function, and `in_scope` says how many those are.
//!
//! The generic ones are compiled with each program, so they only pass on.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use crate::look::MaybeCopy;
use crate::protocol::{Caller, How, Purpose, Unseen};
use crate::recorder::{Passing, Recorder, Statement};
use crate::{Look, tags};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Unwatched,
    Recording,
    /// Inside the recorder, which may run the program's own `Debug`.
    Looking,
}

thread_local! {
    static ROLE: Cell<Role> = const { Cell::new(Role::Unwatched) };
    /// How many more probes that `Debug` may pass.
    static FUEL: Cell<u32> = const { Cell::new(0) };
}

static RECORDER: Mutex<Option<Recorder>> = Mutex::new(None);
/// The recorded thread starts another and waits for it, so that one is recorded meanwhile.
static IS_INVITING: AtomicBool = AtomicBool::new(false);
pub(crate) static OTHERS_HAVE_RUN: AtomicBool = AtomicBool::new(false);

pub(crate) fn start(recorder: Recorder) {
    *RECORDER.lock().unwrap_or_else(PoisonError::into_inner) = Some(recorder);
    ROLE.set(Role::Recording);
}

pub(crate) fn is_looking() -> bool {
    ROLE.get() == Role::Looking
}

pub(crate) fn refuel() {
    FUEL.set(3000);
}

/// Leaves the `Debug` that a look has run.
fn give_up_printing() {
    if !std::thread::panicking() {
        std::panic::resume_unwind(Box::new(()));
    }
}

fn locked<R>(action: impl FnOnce(&mut Recorder) -> R) -> Option<R> {
    ROLE.set(Role::Looking);
    let answer = RECORDER.lock().unwrap_or_else(PoisonError::into_inner).as_mut().map(|recorder| {
        let answer = action(recorder);
        recorder.commit();
        answer
    });
    ROLE.set(Role::Recording);
    answer
}

/// Does nothing in a thread that is not recorded, nor while a panic unwinds.
pub(crate) fn with_recorder<R>(action: impl FnOnce(&mut Recorder) -> R) -> Option<R> {
    match ROLE.get() {
        Role::Recording if !std::thread::panicking() => return locked(action),
        Role::Looking if FUEL.replace(FUEL.get().saturating_sub(1)) == 0 => give_up_printing(),
        _ => {}
    }
    None
}

/// Gives whether this is the panic to tell of, should the run end by it.
pub(crate) fn note_panic() -> bool {
    ROLE.get() == Role::Recording && locked(Recorder::note_panic) == Some(true)
}

/// A call under way. It ends when this is dropped, however the function is left.
pub struct Call {
    is_recorded: bool,
    is_guest: bool,
}

pub fn enter(function: u32, caller: Caller) -> Call {
    let is_guest = ROLE.get() == Role::Unwatched && IS_INVITING.swap(false, Relaxed);
    if is_guest {
        ROLE.set(Role::Recording);
    } else if ROLE.get() == Role::Unwatched {
        OTHERS_HAVE_RUN.store(true, Relaxed);
    }
    Call { is_recorded: with_recorder(|it| it.enter(function, caller)).is_some(), is_guest }
}

impl Drop for Call {
    fn drop(&mut self) {
        if self.is_recorded {
            locked(Recorder::leave);
        }
        if self.is_guest {
            ROLE.set(Role::Unwatched);
        }
    }
}

/// The arguments have been declared.
pub fn begin() {
    with_recorder(Recorder::begin);
}

/// A statement that calls something starts. The rest is as in [`Statement`].
pub fn at(line: u32, in_scope: u32, changed: u64, changing: u64, moved: u64) {
    with_recorder(|it| it.start_statement(line, in_scope, Statement { changed, changing, moved }));
}

/// A `loop` starts, which may never come to a step.
pub fn reach(line: u32) {
    with_recorder(|it| it.move_to(line));
}

pub fn step(line: u32, in_scope: u32) {
    with_recorder(|it| it.step(tags::STATEMENT, line, in_scope));
}

pub fn test(line: u32, in_scope: u32, held: bool) -> bool {
    let tag = if held { tags::TEST_PASSED } else { tags::TEST_FAILED };
    with_recorder(|it| it.step(tag, line, in_scope));
    held
}

/// A `break` leaves a `for`, whose head is therefore not tested again.
pub fn break_for() {
    with_recorder(|it| it.frame().has_broken = true);
}

pub fn end_for(line: u32, in_scope: u32) {
    if with_recorder(|it| std::mem::take(&mut it.frame().has_broken)) == Some(false) {
        test(line, in_scope, false);
    }
}

pub fn printed() {
    with_recorder(Recorder::flush_output);
}

/// What comes next would show if it were done for a look.
pub fn effect() {
    if is_looking() {
        give_up_printing();
    }
}

pub fn invite(is_inviting: bool) {
    with_recorder(|_| IS_INVITING.store(is_inviting, Relaxed));
}

pub fn declare<T>(number: u32, name: &'static str, variable: &T) {
    let passing = const {
        match (T::IS_COPY, std::mem::needs_drop::<T>()) {
            (true, _) => Passing::Copies,
            (false, true) => Passing::Moves,
            (false, false) => Passing::MovesUnlessReference,
        }
    };
    declare_any(number, name, variable, passing);
}

fn declare_any(number: u32, name: &'static str, variable: &dyn Look, passing: Passing) {
    with_recorder(|it| it.declare(number, name, variable, passing));
}

pub fn capture<T>(number: u32, name: &'static str, variable: &T) {
    capture_any(number, name, variable);
}

fn capture_any(number: u32, name: &'static str, variable: &dyn Look) {
    with_recorder(|it| it.capture(number, name, variable));
}

/// The variable just declared may borrow from those whose bits are set.
pub fn borrows_from(lenders: u64) {
    with_recorder(|it| it.check_loan(lenders));
}

pub fn declare_unseen(number: u32, name: &'static str, why: Unseen) {
    with_recorder(|it| it.declare_unseen(number, name, why));
}

pub fn look<T>(number: u32, how: How, fields: &str, variable: &T) {
    look_at_any(number, how, fields, variable);
}

fn look_at_any(number: u32, how: How, fields: &str, variable: &dyn Look) {
    with_recorder(|it| it.look(number, how, fields, variable));
}

pub fn unseen(number: u32, how: How, fields: &str, why: Unseen) {
    with_recorder(|it| it.unseen(number, how, fields, why));
}

/// Stands around an index or a key. Those of one `a.b[i].c[j]` have the same `chain`, and only the
/// first has the variable.
pub fn key<T>(chain: u32, variable: Option<u32>, fields: &str, purpose: Purpose, key: T) -> T {
    any_key(chain, variable, fields, purpose, &key);
    key
}

fn any_key(chain: u32, variable: Option<u32>, fields: &str, purpose: Purpose, key: &dyn Look) {
    with_recorder(|it| it.key(chain, variable, fields, purpose, key));
}

pub fn result<T>(value: T) -> T {
    any_result(&value, std::any::type_name::<T>());
    value
}

fn any_result(value: &dyn Look, type_name: &str) {
    with_recorder(|it| it.result(value, type_name));
}

/// Runs probes after an expression. A `let` would change when its temporaries are dropped.
pub fn then<T>(value: T, _probes: ()) -> T {
    value
}
