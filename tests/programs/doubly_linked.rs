use std::cell::RefCell;
use std::rc::{Rc, Weak};

#[derive(Debug)]
struct Node {
    value: u8,
    next: Option<Rc<RefCell<Node>>>,
    previous: Weak<RefCell<Node>>,
}

#[derive(Debug, Default)]
struct List {
    head: Option<Rc<RefCell<Node>>>,
    tail: Option<Rc<RefCell<Node>>>,
}

impl List {
    fn push(&mut self, value: u8) {
        let node = Rc::new(RefCell::new(Node { value, next: None, previous: Weak::new() }));
        match self.tail.take() {
            Some(old) => {
                node.borrow_mut().previous = Rc::downgrade(&old);
                old.borrow_mut().next = Some(node.clone());
            }
            None => self.head = Some(node.clone()),
        }
        println!("self = {self:?}");
        self.tail = Some(node);
        println!("self = {self:?}");
    }
}

fn main() {
    let mut list = List::default();
    for value in 1..4 {
        list.push(value);
    }
    println!("list = {list:?}");
    let last = list.tail.clone().unwrap();
    last.borrow().previous.upgrade().unwrap().borrow_mut().value = 20;
    println!("list = {list:?}");
    let weak = Rc::weak_count(list.head.as_ref().unwrap());
    println!("weak = {weak:?}");
}
