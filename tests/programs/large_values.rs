use std::collections::VecDeque;

fn main() {
    let mut sieve = vec![true; 400];
    for n in 2..20 {
        let mut multiple = n * n;
        while multiple < sieve.len() {
            sieve[multiple] = false;
            multiple += n;
        }
    }
    println!("sieve = {sieve:?}");
    let mut stack = Vec::new();
    let mut queue = VecDeque::new();
    for n in 0..300 {
        stack.push((n, n % 3));
        queue.push_front(n);
        if n % 3 == 0 {
            stack.pop();
            queue.pop_back();
        }
        if let Some(top) = stack.last_mut() {
            top.1 += 1;
        }
    }
    println!("stack = {stack:?}");
    println!("queue = {queue:?}");
    stack.truncate(150);
    stack.extend([(1, 1); 2]);
    stack.last_mut().unwrap().0 = 5;
    println!("stack = {stack:?}");
    let last = stack.pop().unwrap();
    stack.push(last);
    stack.insert(3, last);
    println!("stack = {stack:?}");
}
