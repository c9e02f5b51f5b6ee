struct Node {
    value: i32,
    next: *mut Node,
}
union Bits {
    whole: u32,
    bytes: [u8; 4],
}

#[derive(Debug, Clone, Copy)]
#[repr(C, packed)]
struct Packed {
    tag: u8,
    size: u32,
}

fn main() {
    let mut numbers = vec![1, 2, 3];
    let start = numbers.as_mut_ptr();
    unsafe {
        *start.add(1) = 20;
    }
    println!("numbers = {numbers:?}");
    let mut single = 1;
    let pointer = &mut single as *mut i32;
    unsafe { pointer.write(5) };
    println!("single = {single:?}");
    let node = Box::into_raw(Box::new(Node { value: 7, next: std::ptr::null_mut() }));
    let value = unsafe {
        (*node).next = node;
        (*(*node).next).value
    };
    unsafe { drop(Box::from_raw(node)) }
    println!("value = {value:?}");
    let bits = Bits { whole: 0x01010101 };
    let bytes = unsafe { bits.bytes };
    println!("bytes = {bytes:?}");
    let mut packed = Packed { tag: 1, size: 2 };
    let mut grow = || packed.size += 1;
    grow();
    println!("packed = {packed:?}");
}
