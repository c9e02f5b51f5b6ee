/// Each closing bracket must match the latest one that is still open.
fn is_balanced(text: &[char]) -> bool {
    let mut stack = Vec::new();
    for at in 0..text.len() {
        match text[at] {
            '(' | '[' | '{' => stack.push(text[at]),
            closing => {
                let pair = (stack.pop(), closing);
                if !matches!(pair, (Some('('), ')') | (Some('['), ']') | (Some('{'), '}')) {
                    return false;
                }
            }
        }
    }
    stack.is_empty()
}

fn main() {
    let text: Vec<char> = "{[()()][{}]}([)]".chars().collect();
    println!("{}", is_balanced(&text));
}
