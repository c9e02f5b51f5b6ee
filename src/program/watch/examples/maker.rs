//! Makes up a value of a type, as Rust.

use std::collections::HashMap;

use quote::ToTokens;
use syn::{Fields, FnArg, Generics, ImplItem, Item, ReturnType, Signature, Type, TypeParamBound};

use super::{Example, named};

/// Values are nested no deeper than this.
const MOST_DEPTH: usize = 7;
/// Each is also a position in a list of them, and a node of the graph that a table of them is.
const NUMBERS: [&[u8]; 4] =
    [&[4, 1, 3, 0, 2], &[2, 0, 4, 3, 1], &[1, 2, 0, 4, 3], &[3, 4, 1, 2, 0]];
const WORDS: [&str; 5] = ["stone", "longest", "notes", "pear", "fig"];

pub struct Maker<'a> {
    /// Those of the function's module, whose path is `prefix`.
    items: &'a [Item],
    prefix: &'a str,
    own_type: Option<&'a Type>,
    /// The bounds of each type parameter.
    generics: HashMap<String, Vec<&'a TypeParamBound>>,
    /// Which of its kind the next value is, and of which list.
    item: usize,
    list: usize,
    is_sorted: bool,
}

/// Every type parameter is made an `i32`.
pub fn turbofish(generics: &Generics) -> String {
    let kinds: Vec<_> = generics.type_params().map(|_| "i32").collect();
    if kinds.is_empty() { String::new() } else { format!("::<{}>", kinds.join(", ")) }
}

impl<'a> Maker<'a> {
    pub fn new(items: &'a [Item], prefix: &'a str) -> Self {
        Self {
            items,
            prefix,
            own_type: None,
            generics: HashMap::new(),
            item: 0,
            list: 0,
            is_sorted: false,
        }
    }

    pub fn inside(mut self, block: &'a syn::ItemImpl) -> Self {
        self.own_type = Some(&block.self_ty);
        self.learn(&block.generics);
        self
    }

    fn learn(&mut self, generics: &'a Generics) {
        self.generics.extend(
            generics.type_params().map(|it| (it.ident.to_string(), it.bounds.iter().collect())),
        );
        for predicate in generics.where_clause.iter().flat_map(|clause| &clause.predicates) {
            if let syn::WherePredicate::Type(it) = predicate
                && let Some(bounds) =
                    named(&it.bounded_ty).and_then(|(name, _)| self.generics.get_mut(&name))
            {
                bounds.extend(&it.bounds);
            }
        }
    }

    /// `owner` is the path before the function's name.
    pub fn example(mut self, signature: &'a Signature, owner: String) -> Example {
        let function = format!("{owner}{}", signature.ident);
        self.is_sorted =
            ["binary", "bound", "sorted", "bisect"].iter().any(|word| function.contains(word));
        let is_callable =
            signature.asyncness.is_none() && !matches!(signature.safety, syn::Safety::Unsafe(_));
        Example { call: self.call(signature, &owner, 0).filter(|_| is_callable), function }
    }

    fn call(&mut self, signature: &'a Signature, owner: &str, depth: usize) -> Option<String> {
        self.learn(&signature.generics);
        let (mut owner, mut arguments) = (owner.to_owned(), Vec::new());
        for input in &signature.inputs {
            match input {
                FnArg::Receiver(_) => owner = self.value(self.own_type?, depth + 1)? + ".",
                FnArg::Typed(it) => {
                    let value = self.value(&it.ty, depth + 1)?;
                    let is_number = value.parse::<u8>().is_ok();
                    arguments.push(if is_number {
                        number_for(&it.pat.to_token_stream().to_string())
                    } else {
                        value
                    });
                    self.item += 1;
                    self.list += usize::from(!is_number);
                }
            }
        }
        Some(format!("{owner}{}({})", signature.ident, arguments.join(", ")))
    }

    fn value(&mut self, kind: &'a Type, depth: usize) -> Option<String> {
        let depth = (depth < MOST_DEPTH).then_some(depth + 1)?;
        match kind {
            Type::Paren(it) => self.value(&it.elem, depth),
            Type::Reference(it) if named(&it.elem).is_some_and(|(name, _)| name == "str") => {
                Some(self.word())
            }
            Type::Reference(it) => {
                let sign = if it.mutability.is_some() { "&mut " } else { "&" };
                Some(sign.to_owned() + &self.value(&it.elem, depth)?)
            }
            Type::Slice(it) => self.list(&it.elem, depth),
            Type::Array(it) => {
                let (item, length) =
                    (self.value(&it.elem, depth)?, it.len.to_token_stream().to_string());
                let length = if length.len() == 1
                    && length.parse::<u8>().is_err()
                    && !self.has_constant(&length)
                {
                    "5"
                } else {
                    &length
                };
                Some(if item.contains(['(', '!']) {
                    format!("[(); {length}].map(|_| {item})")
                } else {
                    format!("[{item}; {length}]")
                })
            }
            Type::Tuple(it) => {
                let items: Option<Vec<_>> =
                    it.elems.iter().map(|item| self.next_value(item, depth)).collect();
                Some(format!(
                    "({}{})",
                    items?.join(", "),
                    if it.elems.len() == 1 { "," } else { "" }
                ))
            }
            Type::ImplTrait(it) => self.bounded(&it.bounds.iter().collect::<Vec<_>>(), depth),
            _ => self.named_value(kind, depth),
        }
    }

    fn has_constant(&self, name: &str) -> bool {
        self.items.iter().any(|item| matches!(item, Item::Const(it) if it.ident == name))
    }

    fn next_value(&mut self, kind: &'a Type, depth: usize) -> Option<String> {
        let value = self.value(kind, depth);
        self.item += 1;
        value
    }

    fn number(&self) -> u8 {
        if self.is_sorted {
            (self.item % 5) as u8
        } else {
            NUMBERS[self.list % NUMBERS.len()][self.item % 5]
        }
    }

    fn word(&self) -> String {
        format!("{:?}", WORDS[self.item % WORDS.len()])
    }

    fn list(&mut self, item: &'a Type, depth: usize) -> Option<String> {
        let around = std::mem::take(&mut self.item);
        let items: Option<Vec<_>> = (0..5).map(|_| self.next_value(item, depth)).collect();
        let items = items.unwrap_or_default();
        (self.item, self.list) = (around, self.list + 1);
        Some(format!("[{}]", items.join(", ")))
    }

    fn named_value(&mut self, kind: &'a Type, depth: usize) -> Option<String> {
        let (name, arguments) = named(kind)?;
        let text = kind.to_token_stream().to_string();
        let is_supplied = |node: &str| {
            name == "Option" && text.contains(node) && self.constructor(node, "of").is_some()
        };
        Some(match (name.as_str(), &arguments[..]) {
            _ if is_supplied("ListNode") => "ListNode::of(&[1, 2, 3, 4])".to_owned(),
            _ if is_supplied("TreeNode") => {
                "TreeNode::of(&[Some(4), Some(2), Some(7), Some(1), None, Some(5)])".to_owned()
            }
            ("i8" | "i16" | "i32" | "i64" | "i128" | "isize", _)
            | ("u8" | "u16" | "u32" | "u64" | "u128" | "usize", _) => self.number().to_string(),
            ("f32" | "f64", _) => format!("{}.5", self.number()),
            ("bool", _) => self.number().is_multiple_of(2).to_string(),
            ("char", _) => format!("{:?}", char::from(b'a' + self.number())),
            ("String", _) => self.word() + ".to_string()",
            ("Vec", [item]) => format!("vec!{}", self.list(item, depth)?),
            ("VecDeque" | "BinaryHeap" | "HashSet" | "BTreeSet" | "LinkedList", [item]) => {
                format!("std::collections::{name}::from({})", self.list(item, depth)?)
            }
            ("HashMap" | "BTreeMap", [key, value]) => {
                let mut entry = |item| {
                    (self.item, self.list) = (item, 0);
                    Some(format!("({}, {})", self.value(key, depth)?, self.value(value, depth)?))
                };
                let entries: Option<Vec<_>> = (0..5).map(&mut entry).collect();
                format!("std::collections::{name}::from([{}])", entries?.join(", "))
            }
            ("Option", [inner]) => {
                self.value(inner, depth).map_or("None".into(), |it| format!("Some({it})"))
            }
            ("Box", [inner]) => format!("Box::new({})", self.value(inner, depth)?),
            ("Rc", [inner]) => format!("std::rc::Rc::new({})", self.value(inner, depth)?),
            ("RefCell" | "Cell", [inner]) => {
                format!("std::cell::{name}::new({})", self.value(inner, depth)?)
            }
            ("Self", _) => self.value(self.own_type?, depth)?,
            _ => match self.generics.get(&name).cloned() {
                Some(bounds) => self.bounded(&bounds, depth)?,
                None => self.own_value(&name, depth)?,
            },
        })
    }

    /// A closure if a bound asks for one, a list if one asks for items, and else a number.
    fn bounded(&mut self, bounds: &[&'a TypeParamBound], depth: usize) -> Option<String> {
        for bound in bounds {
            let TypeParamBound::Trait(bound) = bound else { continue };
            let last = bound.path.segments.last()?;
            match (&last.arguments, last.ident.to_string().as_str()) {
                (syn::PathArguments::Parenthesized(call), _) => {
                    let result = match &call.output {
                        ReturnType::Type(_, kind) => kind.to_token_stream().to_string(),
                        ReturnType::Default => String::new(),
                    };
                    return Some(match (call.inputs.len(), &call.output) {
                        (2, _) if result == "bool" => "|a, b| a < b".to_owned(),
                        (2, _) if result.ends_with("Ordering") => "|a, b| a.cmp(&b)".to_owned(),
                        (count, ReturnType::Type(_, kind)) => format!(
                            "|{}| {}",
                            vec!["_"; count].join(", "),
                            self.value(kind, depth)?
                        ),
                        (count, ReturnType::Default) => {
                            format!("|{}| ()", vec!["_"; count].join(", "))
                        }
                    });
                }
                (_, "IntoIterator" | "Iterator") => {
                    return Some("[4, 1, 3, 0, 2].into_iter()".to_owned());
                }
                (_, name)
                    if self
                        .items
                        .iter()
                        .any(|it| matches!(it, Item::Trait(it) if it.ident == name)) =>
                {
                    return None;
                }
                _ => {}
            }
        }
        Some(self.number().to_string())
    }

    fn constructor(&self, owner: &str, name: &str) -> Option<(&'a syn::ItemImpl, &'a Signature)> {
        let blocks = self
            .items
            .iter()
            .filter_map(|item| if let Item::Impl(it) = item { Some(it) } else { None });
        blocks.filter(|block| named(&block.self_ty).is_some_and(|(it, _)| it == owner)).find_map(
            |block| {
                block.items.iter().find_map(|item| match item {
                    ImplItem::Fn(it) if it.sig.ident == name && it.sig.receiver().is_none() => {
                        Some((block, &it.sig))
                    }
                    _ => None,
                })
            },
        )
    }

    /// By its `new` if it has one, and else from its fields.
    fn own_value(&mut self, name: &str, depth: usize) -> Option<String> {
        let path = format!("{}{name}", self.prefix);
        let gives_itself = |(_, new): &(_, &Signature)| matches!(&new.output, ReturnType::Type(_, kind) if named(kind).is_some_and(|(it, _)| it == "Self" || it == name));
        if let Some((block, new)) = self.constructor(name, "new").filter(gives_itself) {
            self.learn(&block.generics);
            return self.call(new, &format!("{path}{}::", turbofish(&block.generics)), depth);
        }
        let items = self.items;
        items.iter().find_map(|item| match item {
            Item::Type(it) if it.ident == name => {
                self.learn(&it.generics);
                self.value(&it.ty, depth - 1)
            }
            Item::Struct(it) if it.ident == name => {
                self.learn(&it.generics);
                Some(format!(
                    "{path}{}{}",
                    turbofish(&it.generics),
                    self.fields(&it.fields, depth)?
                ))
            }
            Item::Enum(it) if it.ident == name => it.variants.iter().find_map(|variant| {
                self.learn(&it.generics);
                Some(format!(
                    "{path}{}::{}{}",
                    turbofish(&it.generics),
                    variant.ident,
                    self.fields(&variant.fields, depth)?
                ))
            }),
            _ => None,
        })
    }

    fn fields(&mut self, fields: &'a Fields, depth: usize) -> Option<String> {
        let mut values = Vec::new();
        for field in fields {
            let label = field.ident.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
            values.push(label + &self.next_value(&field.ty, depth)?);
        }
        Some(match fields {
            Fields::Named(_) => format!(" {{ {} }}", values.join(", ")),
            Fields::Unnamed(_) => format!("({})", values.join(", ")),
            Fields::Unit => String::new(),
        })
    }
}

/// A whole number that suits a parameter of this name, beside lists of five.
fn number_for(parameter: &str) -> String {
    let name = parameter.trim_start_matches("mut ");
    let kinds = [
        ("0", "l left lo low start first from source src"),
        ("4", "r right hi high end last"),
        ("5", "n len size count"),
    ];
    let (number, _) = kinds
        .into_iter()
        .find(|(_, names)| names.split(' ').any(|it| it == name))
        .unwrap_or(("3", ""));
    number.to_owned()
}
