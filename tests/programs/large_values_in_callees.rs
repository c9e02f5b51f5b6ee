use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::rc::Rc;

#[derive(Debug)]
struct Link {
    value: i32,
    next: Option<Box<Link>>,
}

#[derive(Debug, Default)]
struct Shared {
    kids: BTreeMap<char, Rc<RefCell<Shared>>>,
    count: u32,
}

#[derive(Debug)]
struct Store {
    rows: Vec<Vec<i32>>,
    index: BTreeMap<i32, Vec<i32>>,
    queue: VecDeque<i32>,
}

impl Store {
    fn row(&mut self, at: usize) -> &mut Vec<i32> {
        &mut self.rows[at]
    }

    fn slot(&mut self, key: i32) -> &mut Vec<i32> {
        self.index.entry(key).or_default()
    }

    fn all(&mut self) -> impl Iterator<Item = &mut i32> {
        self.rows.iter_mut().flatten()
    }

    fn shuffle(&mut self) {
        let Self { rows, queue, .. } = self;
        queue.extend(rows[0].drain(..2));
        queue.rotate_left(1);
    }

    fn drop_first(&mut self) -> Option<i32> {
        self.rows.first_mut()?.pop()
    }
}

fn append(mut tail: &mut Option<Box<Link>>, values: std::ops::Range<i32>) {
    while let Some(link) = tail {
        tail = &mut link.next;
    }
    for value in values {
        tail = &mut tail.insert(Box::new(Link { value, next: None })).next;
    }
}

fn remove_odd(mut at: &mut Option<Box<Link>>) {
    while at.is_some() {
        if at.as_ref().unwrap().value % 2 == 1 {
            *at = at.take().unwrap().next;
        } else {
            at = &mut at.as_mut().unwrap().next;
        }
    }
}

fn add_word(root: &Rc<RefCell<Shared>>, word: &str) {
    let mut node = root.clone();
    for letter in word.chars() {
        let next = node.borrow_mut().kids.entry(letter).or_default().clone();
        node = next;
    }
    node.borrow_mut().count += 1;
}

fn by_adapters(list: &mut [i32]) {
    list.iter_mut().step_by(7).for_each(|it| *it += 1);
    list.chunks_mut(10).for_each(<[i32]>::reverse);
}

fn by_shrinking(mut list: &mut [i32]) {
    while let [first, rest @ ..] = list {
        *first *= 2;
        list = rest;
    }
}

fn by_taking(mut list: &mut [i32]) {
    while list.len() > 10 {
        let (front, back) = mem::take(&mut list).split_at_mut(10);
        front.fill(back[0]);
        list = back;
    }
}

fn by_shadowing(list: &mut Vec<i32>) {
    let list = list.as_mut_slice();
    let list = list.select_nth_unstable(40).0;
    list.sort();
}

fn by_tail(list: &mut Vec<i32>) -> Option<i32> {
    list.splice(3..5, [9, 9, 9]).last()
}

fn by_pairs(a: &mut [i32], b: &mut [i32]) {
    for (x, y) in a.iter_mut().zip(b.iter_mut()).skip(100) {
        mem::swap(x, y);
    }
}

fn by_pointer(list: &mut [i32]) {
    let start = list.as_mut_ptr();
    unsafe { *start.add(5) = -1 };
}

fn by_option(list: Option<&mut Vec<i32>>) {
    if let Some(list) = list {
        list.retain(|it| it % 3 != 0);
    }
}

fn last_row(store: &mut Store) -> Option<&mut Vec<i32>> {
    store.rows.last_mut()
}

fn by_result(store: &mut Store) {
    last_row(store).unwrap().clear();
}

fn by_trait(sink: &mut impl Extend<i32>) {
    sink.extend([1, 2]);
}

fn main() {
    let mut list = None;
    append(&mut list, 0..40);
    println!("list ~ {list:?}");
    append(&mut list, 40..44);
    println!("list ~ {list:?}");
    remove_odd(&mut list);
    println!("list ~ {list:?}");

    let root = Rc::new(RefCell::new(Shared::default()));
    for word in ["abcdefgh", "abzyxwvu", "klmnopqr", "klmx"] {
        add_word(&root, word);
        println!("root ~ {root:?}");
    }

    let mut a: Vec<i32> = (0..150).rev().collect();
    let mut b = vec![7; 150];
    by_adapters(&mut a);
    println!("a ~ {a:?}");
    by_shrinking(&mut a);
    println!("a ~ {a:?}");
    by_shadowing(&mut a);
    println!("a ~ {a:?}");
    by_taking(&mut a);
    println!("a ~ {a:?}");
    by_tail(&mut a);
    println!("a ~ {a:?}");
    by_pairs(&mut a, &mut b);
    println!("b ~ {b:?}");
    by_pointer(&mut a);
    println!("a ~ {a:?}");
    by_trait(&mut a);
    println!("a ~ {a:?}");
    by_option(Some(&mut a));
    println!("a ~ {a:?}");

    let mut store =
        Store { rows: vec![vec![1; 60]; 3], index: BTreeMap::new(), queue: VecDeque::new() };
    store.row(1).push(5);
    println!("store ~ {store:?}");
    store.row(2)[0] = 8;
    println!("store ~ {store:?}");
    store.slot(4).push(6);
    println!("store ~ {store:?}");
    store.all().for_each(|it| *it += 1);
    println!("store ~ {store:?}");
    store.shuffle();
    println!("store ~ {store:?}");
    store.drop_first();
    println!("store ~ {store:?}");
    mem::take(store.row(0));
    println!("store ~ {store:?}");
    *store.row(0) = vec![3; 70];
    println!("store ~ {store:?}");
    last_row(&mut store).unwrap().reverse();
    println!("store ~ {store:?}");
    store.rows.push(vec![2; 200]);
    by_result(&mut store);
    println!("store ~ {store:?}");
}
