//! How a value of any type is looked at.

use std::any::type_name;
use std::fmt::Debug;

use crate::Eye;

/// Every type has this. It is made a supertrait of the program's traits, so that a `dyn` shows
/// what it really is.
pub trait Look {
    /// The name is one that no program has.
    fn kineograph_look(&self, eye: &mut Eye);
}

/// A type whose parts can be seen: one of std's, or one of the program's own.
pub trait Known {
    fn show(&self, eye: &mut Eye);
}

impl<T: ?Sized> Look for T {
    default fn kineograph_look(&self, eye: &mut Eye) {
        if eye.arrive(self as *const T as *const (), size_of_val(self), type_name::<T>()) {
            eye.opaque(type_name::<T>(), (&self).printable());
        }
    }
}

impl<T: ?Sized + Known> Look for T {
    fn kineograph_look(&self, eye: &mut Eye) {
        if eye.arrive(self as *const T as *const (), size_of_val(self), type_name::<T>()) {
            self.show(eye);
        }
    }
}

/// These are not [`Known`], so that they are compiled here, optimised, and not with each program.
macro_rules! simple {
    ($($kind:ty),+ => |$eye:ident, $value:ident| $show:expr) => {$(
        impl Look for $kind {
            fn kineograph_look(&self, $eye: &mut Eye) {
                let (address, $value) = (std::ptr::from_ref(self).cast(), self);
                if $eye.arrive(address, size_of_val(self), type_name::<Self>()) {
                    $show;
                }
            }
        }
    )+};
}

simple!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize => |eye, it| eye.whole(*it as i128));
simple!(i128 => |eye, it| eye.whole(*it));
simple!(u128 => |eye, it| eye.huge(*it));
simple!(f32 => |eye, it| eye.leaf(crate::node::Body::Single(it.to_bits())));
simple!(f64 => |eye, it| eye.leaf(crate::node::Body::Double(it.to_bits())));
simple!(bool => |eye, it| eye.leaf(crate::node::Body::Truth(*it)));
simple!(char => |eye, it| eye.leaf(crate::node::Body::Letter(*it)));
simple!(str, String => |eye, it| eye.text(it));
simple!(() => |eye, _it| eye.tuple(&[]));

mod atomics {
    use std::sync::atomic::{Ordering::Relaxed, *};

    use super::{Eye, Look, type_name};
    use crate::node::Body;

    simple!(AtomicBool => |eye, it| eye.atomic().leaf(Body::Truth(it.load(Relaxed))));
    simple!(AtomicI8, AtomicI16, AtomicI32, AtomicI64, AtomicIsize,
        AtomicU8, AtomicU16, AtomicU32, AtomicU64, AtomicUsize
        => |eye, it| eye.atomic().whole(it.load(Relaxed) as i128));
}

pub trait MaybeDebug {
    fn printable(&self) -> Option<&dyn Debug>;
}

impl<T> MaybeDebug for T {
    default fn printable(&self) -> Option<&dyn Debug> {
        None
    }
}

impl<T: Debug> MaybeDebug for T {
    fn printable(&self) -> Option<&dyn Debug> {
        Some(self)
    }
}

pub trait MaybeCopy {
    const IS_COPY: bool;
}

impl<T> MaybeCopy for T {
    default const IS_COPY: bool = false;
}

impl<T: Copy> MaybeCopy for T {
    const IS_COPY: bool = true;
}

impl Eye {
    /// For one of the program's types that does not derive `Debug`, and so may have written its own.
    /// Show its parts next, and then pass the answer to [`Eye::close_description`].
    pub fn describe<T: ?Sized>(&mut self, value: &T) -> bool {
        self.open_description((&value).printable())
    }
}
