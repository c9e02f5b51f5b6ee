use std::cell::{Cell, OnceCell, RefCell};

#[derive(Debug, Default)]
struct Counter {
    hits: Cell<u32>,
    log: RefCell<Vec<&'static str>>,
}

impl Counter {
    fn hit(&self, why: &'static str) {
        self.hits.set(self.hits.get() + 1);
        self.log.borrow_mut().push(why)
    }
}

fn main() {
    let counter = Counter::default();
    let alias = &counter;
    alias.hit("one");
    println!("counter = {counter:?}");
    counter.hit("two");
    println!("alias = {alias:?}");
    let both = (&counter.hits, 1);
    counter.hits.set(10);
    println!("both = {both:?}");
    both.0.replace(11);
    println!("counter = {counter:?}");
    let old = counter.log.take();
    println!("old = {old:?}");
    println!("counter = {counter:?}");
    let once = OnceCell::new();
    once.get_or_init(|| 3);
    println!("once = {once:?}");
}
