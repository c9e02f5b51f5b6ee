use std::alloc::System;
#[global_allocator]
static ALLOCATOR: System = System;

fn main() {
    let boxed = Box::new([1, 2]);
    println!("boxed = {boxed:?}");
}
