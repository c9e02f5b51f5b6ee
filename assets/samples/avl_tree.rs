type Tree = Option<Box<Node>>;

struct Node {
    key: i32,
    height: i32,
    left: Tree,
    right: Tree,
}

fn insert(tree: &mut Tree, key: i32) {
    match tree {
        None => *tree = Some(Box::new(Node { key, height: 1, left: None, right: None })),
        Some(node) => {
            if key < node.key {
                insert(&mut node.left, key);
            } else {
                insert(&mut node.right, key);
            }
            rebalance(node);
        }
    }
}

/// No side may be more than one level higher than the other.
fn rebalance(node: &mut Box<Node>) {
    let [left, right] = heights(node);
    node.height = 1 + left.max(right);
    if left > right + 1 {
        let child = node.left.as_mut().unwrap();
        if let [outer, inner] = heights(child) && inner > outer {
            rotate_left(child);
        }
        rotate_right(node);
    } else if right > left + 1 {
        let child = node.right.as_mut().unwrap();
        if let [inner, outer] = heights(child) && inner > outer {
            rotate_right(child);
        }
        rotate_left(node);
    }
}

fn rotate_right(top: &mut Box<Node>) {
    let mut other = top.left.take().unwrap();
    top.left = other.right.take();
    std::mem::swap(top, &mut other);
    other.height = height(&other);
    top.right = Some(other);
    top.height = height(top);
}

fn rotate_left(top: &mut Box<Node>) {
    let mut other = top.right.take().unwrap();
    top.right = other.left.take();
    std::mem::swap(top, &mut other);
    other.height = height(&other);
    top.left = Some(other);
    top.height = height(top);
}

fn height(node: &Node) -> i32 {
    1 + heights(node).into_iter().max().unwrap()
}

fn heights(node: &Node) -> [i32; 2] {
    [
        if let Some(left) = &node.left { left.height } else { 0 },
        if let Some(right) = &node.right { right.height } else { 0 },
    ]
}

fn main() {
    let mut tree = None;
    for key in [10, 20, 30, 40, 50, 25, 5] {
        insert(&mut tree, key);
    }
}
