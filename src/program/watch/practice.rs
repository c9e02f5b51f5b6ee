//! What a practice site supplies around an `impl Solution`.

use proc_macro2::TokenStream;
use syn::{Item, Type};

use super::names::free_words;

/// Whatever the file itself defines or imports goes before these.
const IMPORTS: &str = "
#[allow(unused_imports)]
use std::{cell::*, cmp::*, collections::*, rc::*};
";

const SOLUTION: &str = "pub struct Solution;\n";

const LIST_NODE: &str = "
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListNode { pub val: i32, pub next: Option<Box<ListNode>> }
impl ListNode {
    pub fn new(val: i32) -> Self { Self { val, next: None } }
    pub fn of(values: &[i32]) -> Option<Box<Self>> {
        values.iter().rev().fold(None, |next, &val| Some(Box::new(Self { val, next })))
    }
}
";

const TREE_NODE: &str = "
#[derive(Debug, PartialEq, Eq)]
pub struct TreeNode { pub val: i32, pub left: Option<Rc<RefCell<TreeNode>>>, pub right: Option<Rc<RefCell<TreeNode>>> }
impl TreeNode {
    pub fn new(val: i32) -> Self { Self { val, left: None, right: None } }
    pub fn of(levels: &[Option<i32>]) -> Option<Rc<RefCell<Self>>> {
        let mut nodes = levels.iter().map(|val| val.map(|val| Rc::new(RefCell::new(Self::new(val)))));
        let root = nodes.next()??;
        let mut parents = VecDeque::from([root.clone()]);
        while let Some(parent) = parents.pop_front() {
            let mut parent = parent.borrow_mut();
            (parent.left, parent.right) = (nodes.next().flatten(), nodes.next().flatten());
            parents.extend(parent.left.iter().chain(&parent.right).cloned());
        }
        Some(root)
    }
}
";

/// The code to put at the end of a file from such a site, which may have its types only in comments.
pub fn what_is_missing(file: &syn::File, tokens: &TokenStream) -> Option<String> {
    let is_solution = |item: &Item| matches!(item, Item::Impl(it) if matches!(&*it.self_ty, Type::Path(it) if it.path.is_ident("Solution")));
    file.items.iter().find(|item| is_solution(item))?;
    let defines = |name: &str| {
        file.items.iter().any(|item| match item {
            Item::Struct(it) => it.ident == name,
            Item::Enum(it) => it.ident == name,
            Item::Type(it) => it.ident == name,
            Item::Use(it) => {
                free_words(quote::ToTokens::to_token_stream(it)).iter().any(|word| word == name)
            }
            _ => false,
        })
    };
    let words = free_words(tokens.clone());
    let is_missing = |name: &str| words.iter().any(|word| word == name) && !defines(name);
    let parts = [("Solution", SOLUTION), ("ListNode", LIST_NODE), ("TreeNode", TREE_NODE)];
    let missing: String =
        parts.into_iter().filter(|(name, _)| is_missing(name)).map(|(_, code)| code).collect();
    (!missing.is_empty()).then(|| IMPORTS.to_owned() + &missing)
}
