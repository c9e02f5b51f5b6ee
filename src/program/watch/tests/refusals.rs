//! What is said when there is nothing to record.

use super::{Job, in_tests, recording_of, try_code, watch};
use crate::program::recording::Ending;

fn refusal(code: &str, calls: &[&str]) -> String {
    try_code(code, calls).map(drop).expect_err("it is refused").to_string()
}

fn suggested_calls(message: &str) -> Vec<String> {
    let quoted = message.lines().filter_map(|line| line.strip_prefix("  --call "));
    quoted.flat_map(|call| shlex::split(call).unwrap()).collect()
}

#[test]
fn a_compile_error_is_rustcs_own_on_the_users_line() {
    let message =
        refusal("fn main() {\n    let a = vec![1];\n    drop(a);\n    a.len();\n}\n", &[]);
    for part in ["error[E0382]", "--> program.rs:4:5", "4 |     a.len();\n"] {
        assert!(message.contains(part), "{message}");
    }
    assert!(!message.contains("kineograph"), "{message}");
    assert!(refusal("fn main( {", &[]).contains("unclosed delimiter"));
}

#[test]
fn an_error_in_a_call_is_shown_on_the_call() {
    let message = refusal("fn double(n: u8) -> u8 { n * 2 }", &["double(\"x\")"]);
    assert!(message.starts_with("the call does not compile"), "{message}");
    assert!(message.contains("--> --call:1:8") && message.contains("| double(\"x\")"), "{message}");
}

#[test]
fn an_outside_crate_is_named_but_a_forgotten_import_is_not_taken_for_one() {
    assert!(refusal("use rand::Rng;\nfn main() {}", &[]).contains("the crate 'rand'"));
    assert!(refusal("fn main() { io::stdin(); }", &[]).contains("does not compile"));
}

#[test]
fn a_missing_file_and_an_unknown_test_are_named() {
    let job = Job { file: "nowhere.rs".into(), ..Job::default() };
    assert!(recording_of(&job).unwrap_err().to_string().starts_with("cannot read nowhere.rs"));
    let job = Job { file: in_tests("data/watched/bubble.rs"), test: Some("x".into()), ..job };
    assert!(recording_of(&job).unwrap_err().to_string().ends_with("there are tests::sorts_words"));
}

#[test]
fn with_no_main_each_function_gets_a_call_that_works() {
    let code = "use std::collections::*;
        struct Stack<T> { items: Vec<T> }
        impl<T> Stack<T> { fn new() -> Self { Self { items: vec![] } } fn push(&mut self, it: T) { self.items.push(it) } }
        struct Node { key: u8, next: Option<Box<Node>> }
        enum Way { Up, By(f32) }
        type Graph = HashMap<char, Vec<(char, u32)>>;
        fn sort_by<T, F>(a: &mut [T], less: F) where F: Fn(&T, &T) -> bool { less(&a[0], &a[1]); }
        fn binary_search(a: &[i64], low: usize, high: usize) -> i64 { a[low] + a[high] }
        fn walk(graph: &Vec<Vec<usize>>, start: usize, seen: &mut [bool]) { seen[graph[start][0]] = true }
        fn go(graph: &Graph, from: char, way: Way, list: Option<Box<Node>>) {}
        mod text { pub fn both(a: &str, b: String, grid: [[u8; 3]; 2]) {} fn private() {} }";
    let message = refusal(code, &[]);
    let calls = suggested_calls(&message);
    assert_eq!(calls.len(), 7, "{message}");
    let run = &watch(code, &[&(calls.join("; ") + ";")]).runs[0];
    assert_eq!(run.ending, Ending::Returned, "{message}");
}

#[test]
fn a_practice_sites_types_and_imports_are_supplied() {
    let code = "// pub struct TreeNode { pub val: i32, .. }
        use std::rc::Rc;
        use std::cell::RefCell;
        impl Solution {
            pub fn sum(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
                let Some(node) = root else { return 0 };
                let node = node.borrow();
                node.val + Self::sum(node.left.clone()) + Self::sum(node.right.clone())
            }
            pub fn distinct(mut head: Option<Box<ListNode>>) -> usize {
                let mut seen = HashSet::new();
                while let Some(node) = head { seen.insert(node.val); head = node.next; }
                seen.len()
            }
        }";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("problem 1.rs");
    std::fs::write(&file, format!("\u{FEFF}{}", code.replace('\n', "\r\n"))).unwrap();
    let job = Job { file, ..Job::default() };
    let calls = suggested_calls(&recording_of(&job).unwrap_err().to_string());
    let recording = recording_of(&Job { calls, ..job }).unwrap();
    let results: Vec<_> = recording.runs.iter().map(|run| run.result.as_deref().unwrap()).collect();
    assert_eq!(results, ["19", "4"]);
    assert_eq!(recording.sources[0].text, code);
}
