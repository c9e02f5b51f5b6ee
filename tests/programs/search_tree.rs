#[derive(Debug)]
struct Node<K> {
    key: K,
    left: Option<Box<Node<K>>>,
    right: Option<Box<Node<K>>>,
}

#[derive(Debug)]
struct Tree<K> {
    root: Option<Box<Node<K>>>,
}

impl<K: Ord> Tree<K> {
    fn insert(&mut self, key: K) {
        let mut at = &mut self.root;
        while let Some(node) = at {
            at = if key < node.key { &mut node.left } else { &mut node.right };
        }
        *at = Some(Box::new(Node { key, left: None, right: None }));
    }

    fn take_least(mut at: &mut Option<Box<Node<K>>>) -> Option<K> {
        while at.as_ref()?.left.is_some() {
            at = &mut at.as_mut()?.left;
        }
        let node = at.take()?;
        *at = node.right;
        Some(node.key)
    }
}

fn main() {
    let mut tree = Tree { root: None };
    for key in [4, 2, 6, 3] {
        tree.insert(key);
        println!("tree = {tree:?}");
    }
    while let Some(key) = Tree::take_least(&mut tree.root) {
        println!("key = {key:?}");
        println!("tree = {tree:?}");
    }
}
