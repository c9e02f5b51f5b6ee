/// The newcomer rises for as long as it is smaller than its parent.
fn push(heap: &mut Vec<i32>, value: i32) {
    heap.push(value);
    let mut child = heap.len() - 1;
    while child > 0 {
        let parent = (child - 1) / 2;
        if heap[parent] <= heap[child] {
            break;
        }
        heap.swap(parent, child);
        child = parent;
    }
}

/// The last value takes the root's place, and sinks.
fn pop(heap: &mut Vec<i32>) -> i32 {
    let least = heap.swap_remove(0);
    let mut parent = 0;
    while 2 * parent + 1 < heap.len() {
        let mut child = 2 * parent + 1;
        if child + 1 < heap.len() && heap[child + 1] < heap[child] {
            child += 1;
        }
        if heap[parent] <= heap[child] {
            break;
        }
        heap.swap(parent, child);
        parent = child;
    }
    least
}

fn main() {
    let mut heap = Vec::new();
    for value in [42, 17, 30, 8, 25, 11, 60, 4, 19] {
        push(&mut heap, value);
    }
    for _ in 0..3 {
        println!("{}", pop(&mut heap));
    }
}
