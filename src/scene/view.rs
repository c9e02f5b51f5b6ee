//! State that is about the looking, and not about the algorithm.

use std::cell::{Ref, RefCell, RefMut};
use std::rc::Rc;

use super::Outcome;

/// What the user is looking at, such as a zoom or a selection. It is not on the timeline.
///
/// The player rewinds by going back to an older clone of the scene, and so to older values of
/// its plain fields. All the clones share a `View`, so it stays as the user left it. A step must
/// not depend on one.
///
/// ```
/// use kineograph::View;
///
/// let zoom = View::new(1.0);
/// let older_clone = zoom.clone();
/// let outcome = zoom.change(|zoom| *zoom = 4.0);
/// assert_eq!(*older_clone.get(), 4.0);
/// ```
#[derive(Debug, Default)]
pub struct View<T>(Rc<RefCell<T>>);

impl<T> View<T> {
    /// A view that starts as `value`.
    pub fn new(value: T) -> Self {
        Self(Rc::new(RefCell::new(value)))
    }

    /// The view, for reading.
    pub fn get(&self) -> Ref<'_, T> {
        self.0.borrow()
    }

    /// The view, for changing it while drawing or answering input. No other `get` or `get_mut`
    /// of it may be held meanwhile.
    pub fn get_mut(&self) -> RefMut<'_, T> {
        self.0.borrow_mut()
    }

    /// Changes the view for a command, and gives that command's outcome.
    pub fn change(&self, change: impl FnOnce(&mut T)) -> Outcome {
        change(&mut self.get_mut());
        Outcome::look()
    }
}

impl<T> Clone for View<T> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}
