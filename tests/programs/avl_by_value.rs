#[derive(Debug)]
struct Node {
    key: i32,
    height: i32,
    left: Link,
    right: Link,
}
type Link = Option<Box<Node>>;

fn height(link: &Link) -> i32 {
    link.as_ref().map_or(0, |node| node.height)
}

impl Node {
    fn update(&mut self) {
        self.height = 1 + height(&self.left).max(height(&self.right));
    }

    fn rotate_left(mut self: Box<Self>) -> Box<Self> {
        let mut top = self.right.take().unwrap();
        self.right = top.left.take();
        self.update();
        top.left = Some(self);
        top.update();
        println!("top = {top:?}");
        top
    }
}

fn insert(link: Link, key: i32) -> Box<Node> {
    let mut node = match link {
        None => return Box::new(Node { key, height: 1, left: None, right: None }),
        Some(node) => node,
    };
    if key < node.key {
        node.left = Some(insert(node.left.take(), key));
    } else {
        node.right = Some(insert(node.right, key));
    }
    node.update();
    println!("node = {node:?}");
    if height(&node.right) > height(&node.left) + 1 { node.rotate_left() } else { node }
}

fn main() {
    let mut root = None;
    for key in [2, 3, 4, 1] {
        root = Some(insert(root, key));
        println!("root = {root:?}");
    }
}
