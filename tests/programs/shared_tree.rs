use std::{cell::RefCell, rc::Rc};

#[derive(Debug, Default)]
struct Node {
    value: i32,
    children: Vec<Rc<RefCell<Node>>>,
}

fn add(node: &Rc<RefCell<Node>>, amount: i32) {
    node.borrow_mut().value += amount;
    for child in &node.borrow().children {
        add(child, amount + 1);
    }
}

fn main() {
    let root = Rc::new(RefCell::new(Node::default()));
    let leaf = Rc::new(RefCell::new(Node::default()));
    root.borrow_mut().children.push(Rc::clone(&leaf));
    root.borrow_mut().children.push(leaf.clone());
    println!("root = {root:?}");
    leaf.borrow_mut().value = 5;
    println!("root = {root:?}");
    add(&root, 1);
    println!("leaf = {leaf:?}");
    println!("root = {root:?}");
    {
        let mut open = leaf.borrow_mut();
        open.value = -1;
        println!("open = {open:?}");
    }
    println!("root = {root:?}");
    let other = root.clone();
    root.borrow().children[0].borrow_mut().value = 8;
    println!("leaf = {leaf:?}");
    println!("other = {other:?}");
    let count = Rc::strong_count(&leaf);
    println!("count = {count:?}");
}
