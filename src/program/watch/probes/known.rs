//! How the parts of std's types are seen.
//!
//! All this is compiled anew with each program, for each of its types, so it leaves the work to
//! the [`Eye`].

use std::any::type_name;
use std::borrow::Cow;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
use std::ptr::NonNull;
use std::rc::{self, Rc};
use std::sync::{self, Arc, Mutex, MutexGuard, RwLock, RwLockReadGuard, RwLockWriteGuard};
use std::sync::{TryLockError, TryLockResult};

use crate::eye::Access;
use crate::{Eye, Known, Look, tags};

/// `[generics] type => |value, eye| how it is shown`
macro_rules! known {
    ($([$($generics:tt)*] $kind:ty => |$value:ident, $eye:ident| $show:expr;)+) => {$(
        impl<$($generics)*> Known for $kind {
            fn show(&self, $eye: &mut Eye) {
                let $value = self;
                $show;
            }
        }
    )+};
}

macro_rules! follow {
    ($eye:ident, $access:ident, $target:expr) => {{
        $eye.reference(Access::$access);
        Look::kineograph_look($target, $eye)
    }};
}

macro_rules! inside {
    ($eye:ident, $opening:expr, $target:expr) => {
        if $opening {
            Look::kineograph_look($target, $eye);
            $eye.close();
        }
    };
}

macro_rules! each {
    ($eye:ident, $tag:ident, $all:ident, |$item:pat_param| $show:expr) => {
        if $eye.open_collection(tags::$tag, $all.len()) {
            for $item in $all {
                $show;
            }
            $eye.close();
        }
    };
}

known! {
    [T: ?Sized] &T => |it, eye| follow!(eye, Shared, &**it);
    [T: ?Sized] &mut T => |it, eye| follow!(eye, Mutable, &**it);
    [T: ?Sized] Ref<'_, T> => |it, eye| follow!(eye, Shared, &**it);
    [T: ?Sized] RefMut<'_, T> => |it, eye| follow!(eye, Mutable, &**it);
    [T: ?Sized] MutexGuard<'_, T> => |it, eye| follow!(eye, Mutable, &**it);
    [T: ?Sized] RwLockReadGuard<'_, T> => |it, eye| follow!(eye, Shared, &**it);
    [T: ?Sized] RwLockWriteGuard<'_, T> => |it, eye| follow!(eye, Mutable, &**it);

    [T] [T] => |it, eye| row(eye, tags::LIST, it);
    [T, const N: usize] [T; N] => |it, eye| row(eye, tags::LIST, it);
    [T] Vec<T> => |it, eye| row(eye, tags::LIST, it);
    [T] BinaryHeap<T> => |it, eye| row(eye, tags::HEAP, it.as_slice());
    [T] LinkedList<T> => |it, eye| each!(eye, DEQUE, it, |item| T::kineograph_look(item, eye));
    [T] BTreeSet<T> => |it, eye| each!(eye, SET_OF, it, |item| T::kineograph_look(item, eye));
    [T, S] HashSet<T, S> => |it, eye| each!(eye, SET_OF, it, |item| T::kineograph_look(item, eye));
    [K, V] BTreeMap<K, V> => |it, eye| each!(eye, MAP, it, |(key, value)| eye.entry(key, value));
    [K, V, S] HashMap<K, V, S> => |it, eye| each!(eye, MAP, it, |(key, value)| eye.entry(key, value));
    [] Cow<'_, str> => |it, eye| eye.text(it);

    [T] Option<T> => |it, eye| match it {
        Some(value) => eye.record("Some", "", &[value]),
        None => eye.record("None", "", &[]),
    };
    [T, E] Result<T, E> => |it, eye| match it {
        Ok(value) => eye.record("Ok", "", &[value]),
        Err(error) => eye.record("Err", "", &[error]),
    };
    [T] Reverse<T> => |it, eye| eye.record("Reverse", "", &[&it.0]);

    [T: ?Sized] Box<T> => |it, eye| inside!(eye, eye.open_box(&raw const **it as _), &**it);
    [T: ?Sized] Rc<T> => |it, eye| inside!(eye, eye.open_shared(Rc::as_ptr(it) as _), &**it);
    [T: ?Sized] Arc<T> => |it, eye| inside!(eye, eye.open_shared(Arc::as_ptr(it) as _), &**it);
    [T: ?Sized] rc::Weak<T> => |it, eye| {
        eye.weak(it.as_ptr() as _);
        if eye.follows_weak() {
            eye.look_beside(&it.upgrade());
        }
    };
    [T: ?Sized] sync::Weak<T> => |it, eye| eye.weak(it.as_ptr() as _);
    [T: ?Sized] *const T => |it, eye| eye.raw_pointer(*it as _);
    [T: ?Sized] *mut T => |it, eye| eye.raw_pointer(*it as _);
    [T: ?Sized] NonNull<T> => |it, eye| eye.raw_pointer(it.as_ptr() as _);

    [T: ?Sized] Cell<T> => |it, eye| cell(eye, "Cell", it.as_ptr(), false);
    [T: ?Sized] RefCell<T> => |it, eye| {
        let is_busy = it.try_borrow().is_err();
        cell(eye, "RefCell", it.as_ptr(), is_busy)
    };
    [T: ?Sized] Mutex<T> => |it, eye| lock(eye, "Mutex", it.is_poisoned(), || it.try_lock());
    [T: ?Sized] RwLock<T> => |it, eye| lock(eye, "RwLock", it.is_poisoned(), || it.try_read());
}

fn row<T>(eye: &mut Eye, tag: u8, items: &[T]) {
    let start = items.as_ptr() as usize;
    let wanted = eye.open_list(tag, items.len(), start, size_of::<T>(), type_name::<T>());
    // Unoptimised, this is several times as fast as an iterator.
    if let Some((mut position, end)) = wanted {
        while position < end {
            T::kineograph_look(&items[position], eye);
            position += 1;
        }
        eye.close();
    }
}

impl<T> Known for VecDeque<T> {
    fn show(&self, eye: &mut Eye) {
        // Its items stay where they are until it grows.
        let wanted = eye.open_list(tags::DEQUE, self.len(), self.capacity(), 0, type_name::<T>());
        if let Some((mut position, end)) = wanted {
            while position < end {
                T::kineograph_look(&self[position], eye);
                position += 1;
            }
            eye.close();
        }
    }
}

#[allow(unsafe_code, reason = "a `Cell` lends nothing, and nor does a `RefCell` that is borrowed")]
fn cell<T: ?Sized>(eye: &mut Eye, name: &'static str, content: *mut T, is_busy: bool) {
    if eye.open_cell(name, is_busy) {
        // SAFETY: a cell belongs to one thread, which is here, so nothing writes to it meanwhile.
        // The eye stays out of a busy one while std's own code may be halfway through a change.
        T::kineograph_look(unsafe { &*content }, eye);
        eye.close();
    }
}

fn lock<Guard: std::ops::Deref>(
    eye: &mut Eye,
    name: &'static str,
    is_poisoned: bool,
    try_lock: impl FnOnce() -> TryLockResult<Guard>,
) {
    if eye.open_lock(name) {
        match eye.may_lock().then(try_lock) {
            Some(Ok(guard)) => Look::kineograph_look(&*guard, eye),
            Some(Err(TryLockError::Poisoned(it))) => Look::kineograph_look(&*it.into_inner(), eye),
            _ => eye.locked(),
        }
        eye.close_lock(is_poisoned);
    }
}

macro_rules! tuples {
    ($(($($kind:ident $position:tt)+))+) => {
        known! { $([$($kind),+] ($($kind,)+) => |it, eye| eye.tuple(&[$(&it.$position),+]);)+ }
    };
}

tuples! {
    (A 0)
    (A 0 B 1)
    (A 0 B 1 C 2)
    (A 0 B 1 C 2 D 3)
    (A 0 B 1 C 2 D 3 E 4)
    (A 0 B 1 C 2 D 3 E 4 F 5)
    (A 0 B 1 C 2 D 3 E 4 F 5 G 6)
    (A 0 B 1 C 2 D 3 E 4 F 5 G 6 H 7)
}
