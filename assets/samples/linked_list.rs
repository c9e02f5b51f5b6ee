type List = Option<Box<Node>>;

struct Node {
    letter: char,
    next: List,
}

/// Takes the nodes off one list and puts them on another, with no copy.
fn reverse(mut rest: List) -> List {
    let mut reversed = None;
    while let Some(mut node) = rest {
        rest = node.next.take();
        node.next = reversed;
        reversed = Some(node);
    }
    reversed
}

fn main() {
    let mut list = None;
    for letter in "straw".chars() {
        list = Some(Box::new(Node { letter, next: list }));
    }
    let list = reverse(list);
    let mut at = &list;
    while let Some(node) = at {
        print!("{}", node.letter);
        at = &node.next;
    }
    println!();
}
