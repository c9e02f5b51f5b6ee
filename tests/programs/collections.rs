use std::cmp::Reverse;
use std::collections::*;

fn main() {
    let mut deque = VecDeque::with_capacity(2);
    for n in 0..7 {
        if n % 2 == 0 {
            deque.push_back(n)
        } else {
            deque.push_front(n)
        }
        println!("deque = {deque:?}");
    }
    deque.pop_front();
    deque[1] = 50;
    deque.rotate_left(2);
    println!("deque = {deque:?}");
    if let Some(last) = deque.back_mut() {
        *last = -1;
    }
    println!("deque = {deque:?}");
    let mut heap = BinaryHeap::new();
    for n in [3, 1, 4, 1, 5] {
        heap.push(Reverse((n, 'x')));
        println!("heap = {heap:?}");
    }
    heap.pop();
    println!("heap = {heap:?}");
    if let Some(mut top) = heap.peek_mut() {
        top.0.0 = 9;
    }
    println!("heap = {heap:?}");
    let mut set: BTreeSet<_> = [3, 1].into();
    set.insert(2);
    println!("set = {set:?}");
    let mut list = LinkedList::from([1, 2]);
    list.push_front(0);
    list.pop_back();
    println!("list = {list:?}");
}
