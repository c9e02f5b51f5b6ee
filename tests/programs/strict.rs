#![deny(warnings, unused, unused_qualifications, unused_results)]
#![forbid(unsafe_code)]
//! Lints that probes would break.
fn main() {
    #![allow(clippy::all)]
    let mut numbers = vec![1, 2];
    let first = &mut numbers[0];
    *first = 3;
    #[cfg(any())]
    let numbers = 0;
    #[cfg(any())]
    println!("never");
    #[allow(unused_variables)]
    let unused = 1;
    #[allow(unused_labels)]
    'unused: for number in &mut numbers {
        *number += 1;
    }
    println!("numbers = {numbers:?}");
}
