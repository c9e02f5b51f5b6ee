//! Flood fills that paint one pixel at a time.
//!
//! ```
//! use kineograph::fill::{Connect, Flood, Mask, Method, Pixel};
//! use kineograph::Size;
//!
//! let left_of_a_wall = Mask::from_fn(Size::new(5, 2), |pixel| pixel.x != 3);
//! let start = Pixel { x: 0, y: 0 };
//! let flood = Flood::new(left_of_a_wall, start, Method::Queue, Connect::Four);
//! assert_eq!(flood.count(), 6);
//! ```

mod flood;
mod mask;

pub use flood::{Connect, Flood, Method};
pub use mask::{Mask, Pixel};
