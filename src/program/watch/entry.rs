//! What is run, and the changes that every copy needs to run it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use kineograph::{Error, Result};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::Item;

use super::Job;
use super::copy::RECORDER;
use super::copy::edits::Edits;
use super::names::free_words;
use super::program::Program;
use super::spans::range_of;

const LAUNCH: &str = "__kineograph_launch";
const TEST: &str = "__kineograph_test";

pub enum Entry {
    Nothing,
    Main,
    Calls(Vec<String>),
    Test(Test),
}

#[derive(Clone)]
pub struct Test {
    /// With its modules, as in `tests::sorts`.
    pub path: String,
    pub should_panic: bool,
    source: usize,
    attributes: Vec<Range<usize>>,
    end: usize,
    /// Each module around it: its file, where it ends, and its name.
    modules: Vec<(usize, usize, String)>,
}

impl Entry {
    pub fn choose(job: &Job, program: &Program) -> Result<Self> {
        match (&job.test, &job.calls[..]) {
            (Some(_), [_, ..]) => Err(Error::usage("give --call or --test, not both")),
            // Its own error must come first.
            (Some(_), [])
                if program.sources.iter().any(|it| it.syntax.is_none() && !it.text.is_empty())
                    && tests_of(program).is_empty() =>
            {
                Ok(Self::Nothing)
            }
            (Some(name), []) => find_test(program, name).map(Self::Test),
            (None, []) => Ok(if has_main(program) { Self::Main } else { Self::Nothing }),
            (None, calls) => Ok(Self::Calls(calls.to_vec())),
        }
    }

    /// One for each run.
    pub fn titles(&self) -> Vec<String> {
        match self {
            Self::Nothing => Vec::new(),
            Self::Main => vec!["main".into()],
            Self::Calls(calls) => calls.clone(),
            Self::Test(test) => test.path.rsplit("::").take(1).map(String::from).collect(),
        }
    }

    /// The text of each call, as an expression.
    pub fn calls(&self) -> Vec<String> {
        let Self::Calls(calls) = self else { return Vec::new() };
        let as_expression = |call: &String| match syn::parse_str::<syn::Expr>(call) {
            Err(_) if call.contains(';') => format!("{{ {call}\n}}"),
            _ => call.clone(),
        };
        calls.iter().map(as_expression).collect()
    }

    /// For a copy that is only checked, and so looks as much like the program as it can.
    pub fn edits_to_check(&self, program: &Program, folder: &Path) -> Vec<Edits> {
        let mut edits = edits_to_move(program, folder);
        let calls = (0..self.calls().len())
            .map(|number| format!("let _ = include!({:?});", call_file(folder, number)));
        let checks = format!(
            "\n#[allow(dead_code)] fn __kineograph_calls() {{ {} }}",
            calls.collect::<String>()
        );
        edits[0].insert(program.root().code.len(), checks);
        edits
    }

    pub fn edits_to_run(&self, program: &Program, folder: &Path) -> Vec<Edits> {
        let mut edits = edits_to_move(program, folder);
        for (source, edits) in program.sources.iter().zip(&mut edits) {
            for body in bodies_of_main(source.tokens.clone()) {
                edits.insert(body, ["crate", LAUNCH].join("::") + "();");
            }
        }
        let call = |number| {
            format!("||{RECORDER}::keep_result(&include!({:?})),", call_file(folder, number))
        };
        let runs = match self {
            Self::Calls(calls) => (0..calls.len()).map(call).collect(),
            Self::Test(test) => {
                test.expose(&mut edits);
                TEST.to_owned()
            }
            _ => format!("||{RECORDER}::report(main())"),
        };
        let avoids_locks = program.names.tries_locks;
        let mut ending = format!("\nfn {LAUNCH}(){{{RECORDER}::launch(&[{runs}],{avoids_locks})}}");
        if !has_main(program) {
            ending += &format!("fn main(){{{LAUNCH}()}}");
        }
        edits[0].insert(program.root().code.len(), ending);
        edits
    }
}

pub fn copy_file(folder: &Path, source: usize) -> PathBuf {
    folder.join(format!("source-{source}.rs"))
}

pub fn call_file(folder: &Path, number: usize) -> PathBuf {
    folder.join(format!("call-{number}.rs"))
}

/// Lets the files find each other, and what they include, from `folder`.
fn edits_to_move(program: &Program, folder: &Path) -> Vec<Edits> {
    let mut all = vec![Edits::default(); program.sources.len()];
    for (source, edits) in program.sources.iter().zip(&mut all) {
        for module in &source.modules {
            edits.replace(
                module.attribute.clone(),
                format!("#[path={:?}]", copy_file(folder, module.source)),
            );
        }
        for (name, path) in &source.includes {
            edits.replace(name.clone(), format!("{path:?}"));
        }
    }
    all
}

pub fn has_main(program: &Program) -> bool {
    let root = program.root();
    let gives_main = |item: &Item| match item {
        Item::Fn(it) => it.sig.ident == "main",
        Item::Use(it) => {
            free_words(quote::ToTokens::to_token_stream(it)).iter().any(|word| word == "main")
        }
        Item::Macro(it) => !bodies_of_main(it.mac.tokens.clone()).is_empty(),
        _ => false,
    };
    match &root.syntax {
        Some(syntax) => syntax.items.iter().any(gives_main),
        None => !bodies_of_main(root.tokens.clone()).is_empty(),
    }
}

/// Where the statements of each `fn main` start. Going by tokens, it also finds one in a macro.
fn bodies_of_main(tokens: TokenStream) -> Vec<usize> {
    let (mut bodies, mut is_after_fn, mut is_main) = (Vec::new(), false, false);
    for token in tokens {
        match token {
            TokenTree::Ident(word) => {
                is_main |= is_after_fn && word == "main";
                is_after_fn = word == "fn";
            }
            TokenTree::Group(body) if is_main && body.delimiter() == Delimiter::Brace => {
                let first: Vec<_> = body.stream().into_iter().collect();
                let is_attribute = |three: &&[TokenTree]| {
                    three[0].to_string() == "#" && three[1].to_string() == "!"
                };
                let attribute = first.chunks_exact(3).take_while(is_attribute).last();
                bodies.push(
                    attribute.map_or(body.span_open(), |three| three[2].span()).byte_range().end,
                );
                is_main = false;
            }
            TokenTree::Group(group) => bodies.extend(bodies_of_main(group.stream())),
            _ => {}
        }
    }
    bodies
}

impl Test {
    /// Makes it a plain function that the first file can call, however private it is.
    fn expose(&self, edits: &mut [Edits]) {
        for attribute in &self.attributes {
            edits[self.source].replace(attribute.clone(), "");
        }
        let name = self.path.rsplit("::").next().unwrap_or_default();
        let caller =
            format!("pub(crate) fn {TEST}()->{RECORDER}::ExitCode{{{RECORDER}::report({name}())}}");
        edits[self.source].insert(self.end, caller);
        for (source, end, name) in &self.modules {
            edits[*source].insert(*end, format!("pub(crate) use self::{name}::{TEST};"));
        }
    }
}

pub fn tests_of(program: &Program) -> Vec<Test> {
    let mut tests = Vec::new();
    find_tests(
        program,
        0,
        program.root().syntax.as_ref().map_or(&[], |it| &it.items),
        &[],
        &mut tests,
    );
    tests
}

fn find_tests(
    program: &Program,
    source: usize,
    items: &[Item],
    modules: &[(usize, usize, String)],
    tests: &mut Vec<Test>,
) {
    for item in items {
        match item {
            Item::Fn(it) if it.attrs.iter().any(|attribute| attribute.path().is_ident("test")) => {
                let named = |names: &'static [&str]| {
                    it.attrs.iter().filter(|it| names.iter().any(|name| it.path().is_ident(name)))
                };
                let path: String = modules.iter().map(|(_, _, name)| format!("{name}::")).collect();
                tests.push(Test {
                    path: format!("{path}{}", it.sig.ident),
                    should_panic: named(&["should_panic"]).next().is_some(),
                    source,
                    attributes: named(&["test", "should_panic", "ignore"]).map(range_of).collect(),
                    end: it.block.brace_token.span.close().byte_range().end,
                    modules: modules.to_vec(),
                });
            }
            Item::Mod(it) => {
                let range = range_of(it);
                let modules = [modules, &[(source, range.end, it.ident.to_string())]].concat();
                if let Some((_, items)) = &it.content {
                    find_tests(program, source, items, &modules, tests);
                } else if let Some(file) = program.sources[source]
                    .modules
                    .iter()
                    .find(|file| range.contains(&file.attribute.start))
                    && let Some(syntax) = &program.sources[file.source].syntax
                {
                    find_tests(program, file.source, &syntax.items, &modules, tests);
                }
            }
            _ => {}
        }
    }
}

fn find_test(program: &Program, name: &str) -> Result<Test> {
    let tests = tests_of(program);
    let exact = tests.iter().find(|test| test.path == name);
    let named: Vec<_> =
        tests.iter().filter(|test| test.path.ends_with(&format!("::{name}"))).collect();
    let list = |tests: &mut dyn Iterator<Item = &Test>| {
        tests.map(|it| it.path.as_str()).collect::<Vec<_>>().join(", ")
    };
    match (exact, &named[..]) {
        (Some(test), _) | (None, &[test]) => Ok(test.clone()),
        (None, []) if tests.is_empty() => {
            Err(Error::new(format!("{} has no #[test]", program.root().name)))
        }
        (None, []) => Err(Error::new(format!(
            "there is no test '{name}'; there are {}",
            list(&mut tests.iter())
        ))),
        _ => Err(Error::new(format!("'{name}' could be any of {}", list(&mut named.into_iter())))),
    }
}
