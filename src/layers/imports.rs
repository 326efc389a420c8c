//! Finds what each module of a crate uses, from its source text.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names from the crate's root down to a module or an item.
pub type ItemPath = Vec<String>;

/// A module's use of something.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub from: ItemPath,
    /// Where the thing is defined, whatever re-exports it was reached through. Something outside
    /// the crate begins with `extern`.
    pub to: ItemPath,
}

/// The paths in one file, as they are written. Code under `#[cfg(test)]` is left out.
#[derive(Default)]
struct WrittenPaths {
    all: Vec<ItemPath>,
    /// What `use` brings in, by the name that it gets.
    used: BTreeMap<String, ItemPath>,
}

fn is_punct(token: Option<&TokenTree>, symbol: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == symbol)
}

fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

fn is_block(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

fn starts_with_cfg_test(tokens: &[TokenTree]) -> bool {
    is_punct(tokens.first(), '#')
        && tokens
            .get(1)
            .is_some_and(|attribute| attribute.to_string().replace(' ', "") == "[cfg(test)]")
}

/// Reads `a::b::c` off the front of some tokens, and returns it with the rest.
fn split_path(mut tokens: &[TokenTree]) -> (ItemPath, &[TokenTree]) {
    let mut path = Vec::new();
    while let Some(TokenTree::Ident(name)) = tokens.first() {
        path.push(name.to_string());
        if !(is_punct(tokens.get(1), ':') && is_punct(tokens.get(2), ':')) {
            return (path, &tokens[1..]);
        }
        tokens = &tokens[3..];
    }
    (path, tokens)
}

impl WrittenPaths {
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut rest = &tokens[..];
        while let Some(first) = rest.first() {
            if starts_with_cfg_test(rest) {
                let end = rest
                    .iter()
                    .position(|token| is_block(token) || is_punct(Some(token), ';'));
                rest = &rest[end.map_or(rest.len(), |end| end + 1)..];
            } else if is_word(Some(first), "use") {
                rest = self.scan_use(&[], &rest[1..]);
            } else if let TokenTree::Ident(_) = first {
                let (path, after) = split_path(rest);
                if path.len() > 1 {
                    self.all.push(path);
                }
                rest = after;
            } else {
                if let TokenTree::Group(group) = first {
                    self.scan(group.stream());
                }
                rest = &rest[1..];
            }
        }
    }

    /// Reads one tree of a `use`, such as `a::{b, c as d}`, and returns the tokens after it.
    fn scan_use<'a>(&mut self, prefix: &[String], tokens: &'a [TokenTree]) -> &'a [TokenTree] {
        let (tail, rest) = split_path(tokens);
        let mut path = [prefix, &tail].concat();
        if let Some(TokenTree::Group(group)) = rest.first() {
            let list: Vec<TokenTree> = group.stream().into_iter().collect();
            let branches = list.split(|token| is_punct(Some(token), ','));
            // A comma at the end leaves an empty one.
            for branch in branches.filter(|branch| !branch.is_empty()) {
                self.scan_use(&path, branch);
            }
            return &rest[1..];
        }
        path.pop_if(|last| last == "self");
        if let Some(last) = path.last() {
            if is_word(rest.first(), "as") {
                self.used.insert(rest[1].to_string(), path.clone());
            } else if !tail.is_empty() && !is_punct(rest.first(), '*') {
                self.used.insert(last.clone(), path.clone());
            }
            self.all.push(path);
        }
        rest
    }
}

/// A crate's modules, each of which is a file.
pub struct Crate {
    modules: BTreeMap<ItemPath, WrittenPaths>,
}

/// The module that a file under `src/` holds.
fn module_of(file: &str) -> ItemPath {
    let mut path: ItemPath = file
        .trim_end_matches(".rs")
        .split('/')
        .map(str::to_owned)
        .collect();
    path.pop_if(|last| last == "mod" || last == "lib");
    path
}

impl Crate {
    /// Takes each file's name under `src/`, and its text.
    pub fn new<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let mut modules = BTreeMap::new();
        for (file, text) in files {
            let mut paths = WrittenPaths::default();
            paths.scan(text.parse().expect(file));
            modules.insert(module_of(file), paths);
        }
        Self { modules }
    }

    pub fn is_module(&self, path: &[String]) -> bool {
        self.modules.contains_key(path)
    }

    pub fn is_folder(&self, path: &[String]) -> bool {
        self.modules
            .keys()
            .any(|module| module.len() > path.len() && module.starts_with(path))
    }

    pub fn imports(&self) -> BTreeSet<Import> {
        let mut imports = BTreeSet::new();
        for (module, paths) in &self.modules {
            for path in &paths.all {
                imports.insert(Import {
                    from: module.clone(),
                    to: self.resolve(module, path),
                });
            }
        }
        imports
    }

    /// Follows a path that is written in a module to where its item is defined.
    fn resolve(&self, module: &[String], path: &[String]) -> ItemPath {
        let mut here = module.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&here[..], std::slice::from_ref(name)].concat();
            let used = self
                .modules
                .get(&here)
                .and_then(|paths| paths.used.get(name));
            match (name.as_str(), used) {
                ("crate", _) => here.clear(),
                ("self", _) => {}
                ("super", _) => here.truncate(here.len() - 1),
                _ if self.is_module(&child) => here = child,
                // `use serde;` and the like lead back to themselves.
                (_, Some(used)) if used[0] != *name => here = self.resolve(&here, used),
                _ if index == 0 => return [&["extern".to_owned()], path].concat(),
                _ => here = child,
            }
        }
        here
    }
}
