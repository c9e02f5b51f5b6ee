fn main() {
    let mut v = vec![1, 2, 3, 4, 5, 6];
    for x in v.iter_mut() {
        *x *= 2;
        println!("x = {x:?}");
    }
    println!("v = {v:?}");
    v.iter_mut().for_each(|x| *x += 1);
    println!("v = {v:?}");
    for (i, x) in v.iter_mut().enumerate().rev() {
        *x -= i as i32;
    }
    println!("v = {v:?}");
    let mut it = v.iter_mut();
    *it.next().unwrap() = 0;
    *it.next_back().unwrap() = 99;
    println!("v = {v:?}");
    v.retain(|x| x % 2 == 0);
    println!("v = {v:?}");
    v.sort_by_key(|&x| -x);
    println!("v = {v:?}");
    let taken: Vec<_> = v.drain(..1).collect();
    println!("v = {v:?}");
    println!("taken = {taken:?}");
    for x in &mut v {
        *x += 1;
    }
    println!("v = {v:?}");
    let mut range = 0..10;
    for n in range.by_ref() {
        if n == 3 {
            break;
        }
    }
    println!("range = {range:?}");
    for n in &mut range {
        if n == 6 {
            break;
        }
    }
    println!("range = {range:?}");
    for x in v.drain(..) {
        println!("x = {x:?}");
    }
    println!("v = {v:?}");
}
