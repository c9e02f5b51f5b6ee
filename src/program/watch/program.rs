//! Reads a program: the file that was named, and the modules that it names in turn.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Component, Path, PathBuf};

use kineograph::internals::as_utf8;
use kineograph::{Error, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};

use super::names::OwnNames;
use super::spans::range_of;
use super::{indexings, practice};
use crate::program::recording::Indexing;

const MOST_FILES: usize = 200;
const MOST_FILE_BYTES: u64 = 2 << 20;

pub struct Program {
    /// The first is the file that was named.
    pub sources: Vec<Source>,
    /// Their paths, and those of the files that they include.
    pub files: Vec<PathBuf>,
    pub names: OwnNames,
}

pub struct Source {
    /// From the first file's folder.
    pub name: String,
    pub path: PathBuf,
    /// As it is shown.
    pub text: String,
    /// As it is compiled: the same, but perhaps with more at the end.
    pub code: String,
    pub tokens: TokenStream,
    /// There is none if it is faulty, or in a syntax that is too old or too new.
    pub syntax: Option<syn::File>,
    pub modules: Vec<Module>,
    /// The name in each `include!` or the like, and the file that it means.
    pub includes: Vec<(Range<usize>, PathBuf)>,
    /// By where each function or closure starts.
    pub indexings: HashMap<usize, Vec<Indexing>>,
    line_starts: Vec<usize>,
}

/// A `mod name;`.
pub struct Module {
    /// Its own `#[path]`, or else an empty range where one can go.
    pub attribute: Range<usize>,
    pub source: usize,
}

impl Program {
    pub fn read(file: &Path) -> Result<Self> {
        let unreadable =
            |path: &Path, error| Error::new(format!("cannot read {}: {error}", path.display()));
        let path = std::path::absolute(file).map_err(|error| unreadable(file, error))?;
        let root_folder = path.parent().unwrap_or(&path).to_owned();
        let mut unread =
            vec![(PathBuf::from(path.file_name().unwrap_or_default()), PathBuf::new())];
        let mut sources = Vec::new();
        while let Some((name, folder_of_modules)) = unread.get(sources.len()).cloned() {
            let text = read_text(&root_folder.join(&name));
            let text = text.map_err(|error| unreadable(&file.with_file_name(&name), error))?;
            let mut source = Source::new(&root_folder, &name, text, sources.is_empty());
            let own_folder = name.parent().unwrap_or(Path::new("")).to_owned();
            let mut finder = ModuleFinder {
                root_folder: &root_folder,
                folder_of_paths: own_folder,
                folder_of_modules,
                found: Vec::new(),
            };
            source.syntax.iter().for_each(|syntax| finder.visit_file(syntax));
            for (attribute, name, folder) in finder.found {
                source.modules.push(Module { attribute, source: unread.len() });
                unread.push((name, folder));
            }
            if unread.len() > MOST_FILES {
                return Err(Error::new(format!(
                    "{} has over {MOST_FILES} modules, or one that names itself",
                    file.display()
                )));
            }
            sources.push(source);
        }
        let included = sources.iter().flat_map(|source| &source.includes).map(|(_, path)| path);
        let files = sources.iter().map(|source| &source.path).chain(included).cloned().collect();
        let code: String = sources.iter().map(|source| source.code.as_str()).collect();
        let names = OwnNames::of(sources.iter().flat_map(|source| &source.syntax), &code);
        Ok(Self { sources, files, names })
    }

    pub fn root(&self) -> &Source {
        &self.sources[0]
    }
}

fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    as_utf8(File::open(path)?).take(MOST_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MOST_FILE_BYTES {
        return Err(io::Error::other("it is over 2 MiB"));
    }
    let text = String::from_utf8(bytes).map_err(|_| io::Error::other("it is not UTF-8 text"))?;
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n"))
}

impl Source {
    fn new(root_folder: &Path, name: &Path, text: String, is_root: bool) -> Self {
        let mut code = text.clone();
        if rustc_lexer::strip_shebang(&code).is_some() {
            code.replace_range(..2, "//");
        }
        let parse = |code: &str| {
            let tokens: TokenStream = code.parse().unwrap_or_default();
            let syntax =
                syn::parse2::<syn::File>(tokens.clone()).ok().filter(|_| !tokens.is_empty());
            (tokens, syntax)
        };
        let (mut tokens, mut syntax) = parse(&code);
        if let Some(missing) = syntax
            .as_ref()
            .filter(|_| is_root)
            .and_then(|it| practice::what_is_missing(it, &tokens))
        {
            code += &missing;
            (tokens, syntax) = parse(&code);
        }
        let (path, mut includes) = (root_folder.join(name), Vec::new());
        find_includes(tokens.clone(), path.parent().unwrap_or(root_folder), &mut includes);
        let line_starts =
            [0].into_iter().chain(code.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let indexings = syntax.as_ref().map(indexings::of).unwrap_or_default();
        let name = shown_name(name);
        Self {
            name,
            path,
            text,
            code,
            tokens,
            syntax,
            modules: Vec::new(),
            includes,
            indexings,
            line_starts,
        }
    }

    /// From 1.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts.partition_point(|&start| start <= offset) as u32
    }
}

/// With `/` on every system, and nothing of where it is on this machine.
fn shown_name(name: &Path) -> String {
    let name =
        if name.is_absolute() { Path::new(name.file_name().unwrap_or_default()) } else { name };
    let parts = name.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

/// Follows `rustc`'s rules for where a module's file is. Its paths start at `root_folder`.
struct ModuleFinder<'a> {
    root_folder: &'a Path,
    folder_of_paths: PathBuf,
    folder_of_modules: PathBuf,
    /// Each with its attribute, its file, and the folder of its own modules.
    found: Vec<(Range<usize>, PathBuf, PathBuf)>,
}

impl Visit<'_> for ModuleFinder<'_> {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        let name = module.ident.to_string().replace("r#", "");
        let given = module.attrs.iter().find_map(|attribute| {
            let pair =
                attribute.meta.require_name_value().ok().filter(|it| it.path.is_ident("path"))?;
            let syn::Expr::Lit(syn::ExprLit { lit: syn::Lit::Str(path), .. }) = &pair.value else {
                return None;
            };
            Some((range_of(attribute), self.folder_of_paths.join(path.value())))
        });
        let folder = self.folder_of_modules.join(&name);
        if module.content.is_some() {
            let around = (self.folder_of_paths.clone(), self.folder_of_modules.clone());
            let folder = given.map_or(folder, |(_, path)| path);
            (self.folder_of_paths, self.folder_of_modules) = (folder.clone(), folder);
            visit::visit_item_mod(self, module);
            (self.folder_of_paths, self.folder_of_modules) = around;
            return;
        }
        let start = range_of(module).start;
        let candidates = match given {
            Some((attribute, path)) => vec![(attribute, path.clone(), path.with_file_name(""))],
            None => [folder.with_extension("rs"), folder.join("mod.rs")]
                .map(|path| (start..start, path, folder.clone()))
                .into(),
        };
        // One that is missing is for `rustc` to tell of, unless it is compiled out.
        self.found.extend(
            candidates.into_iter().find(|(_, path, _)| self.root_folder.join(path).is_file()),
        );
    }
}

fn find_includes(tokens: TokenStream, folder: &Path, found: &mut Vec<(Range<usize>, PathBuf)>) {
    let mut is_included = false;
    for token in tokens {
        match token {
            TokenTree::Ident(word) => {
                is_included =
                    ["include", "include_str", "include_bytes"].iter().any(|it| word == it)
            }
            TokenTree::Punct(mark) => is_included &= mark.as_char() == '!',
            TokenTree::Group(group) => match std::mem::take(&mut is_included)
                .then(|| syn::parse2::<syn::LitStr>(group.stream()))
            {
                Some(Ok(name)) => found.push((name.span().byte_range(), folder.join(name.value()))),
                _ => find_includes(group.stream(), folder, found),
            },
            TokenTree::Literal(_) => is_included = false,
        }
    }
}
