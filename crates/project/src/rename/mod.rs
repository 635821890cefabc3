//! Keeps a project's `require`s true when one of its scripts is renamed or moved.
//!
//! A string is rewritten because it leads to the script, never because it looks like its name. Its
//! new text is spelt as the old one was, and is checked to lead to the script's new place. Only
//! the bytes of that string change, so a file keeps its encoding and its line breaks.

mod modules;

use crate::{Message, Refusal, message};
use engine::files::normalize;
use thiserror::Error;

use super::references::{Kind, Reference, references};
use super::{File, Project, path};
use modules::{Modules, module_file, suffix};

/// No name that can be given to `require` leads to this path.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message().en)]
pub struct Unrequirable(String);

impl Refusal for Unrequirable {
    fn message(&self) -> Message {
        let path = &self.0;
        message!(
            "require cannot find \"{path}\". Choose another name, or do not update the requires.",
            "require 无法找到“{path}”。请换一个名字，或者不要更新 require。"
        )
    }
}

/// The scripts that may need an update if `renamed` gets another path: those that name it, and
/// itself if it has relative imports.
pub fn dependents<'a>(project: &'a Project, renamed: &str) -> Vec<&'a str> {
    let RequireGraph { links, .. } = RequireGraph::of(project, renamed);
    let mut paths: Vec<_> = links.iter().map(|link| link.script.path.as_str()).collect();
    paths.dedup();
    paths
}

/// The scripts whose text changes when the file at `from` moves to `to`, under their old paths.
pub fn update_requires(project: &Project, from: &str, to: &str) -> Result<Vec<File>, Unrequirable> {
    let RequireGraph { roots, links } = RequireGraph::of(project, from);
    let moved = |path| if path == from { to } else { path };
    let modules = Modules::new(&roots, project.files.iter().map(|file| moved(file.path.as_str())));

    let mut updated = Vec::new();
    for links in links.chunk_by(|one, next| one.script.path == next.script.path) {
        let script = links[0].script;
        let mut bytes = script.bytes.clone();
        let is_utf8 = str::from_utf8(&bytes).is_ok();
        for link in links.iter().rev() {
            let target = moved(link.target.as_str());
            let name = link.respelt(&modules, moved(script.path.as_str()), target);
            let name = name.ok_or_else(|| Unrequirable(target.to_owned()))?;
            if name != link.reference.name {
                let span = link.reference.span.start as usize..link.reference.span.end as usize;
                let literal = literal(&name, &script.bytes[span.clone()], is_utf8);
                bytes.splice(span, literal);
            }
        }
        if bytes != script.bytes {
            updated.push(File::new(&script.path, bytes));
        }
    }
    Ok(updated)
}

/// Where a project looks for modules, and the links that depend on where one file is.
struct RequireGraph<'a> {
    roots: Vec<String>,
    links: Vec<Link<'a>>,
}

/// A reference, and the file that it leads to.
struct Link<'a> {
    script: &'a File,
    reference: Reference,
    target: String,
    /// The folder that the name starts from. A relative import has none.
    root: Option<String>,
}

impl<'a> RequireGraph<'a> {
    fn of(project: &'a Project, renamed: &str) -> Self {
        let scripts = project.files.iter().filter(|file| file.is_script());
        let found: Vec<_> = scripts
            .flat_map(|script| references(script).into_iter().map(move |found| (script, found)))
            .collect();
        let roots = roots(project, found.iter().map(|(_, reference)| reference));
        let modules = Modules::new(&roots, project.files.iter().map(|file| file.path.as_str()));
        let links = found
            .into_iter()
            .filter_map(|(script, reference)| Link::follow(&modules, script, reference))
            .filter(|link| {
                link.target == renamed || (link.script.path == renamed && link.root.is_none())
            })
            .collect();
        Self { roots, links }
    }
}

/// The project's search paths, the folders that its scripts add to them, and its root.
fn roots<'a>(project: &Project, references: impl Iterator<Item = &'a Reference>) -> Vec<String> {
    let settings: Vec<_> = project.search_paths.iter().map(|folder| normalize(folder)).collect();
    let mut roots = settings.clone();
    let additions = references.filter(|reference| matches!(reference.kind, Kind::SearchPath));
    for entry in additions.flat_map(|addition| addition.name.split(';')) {
        let folder = entry.trim_end_matches("?.lua");
        for base in settings.iter().map(String::as_str).chain([""]) {
            let root = normalize(&format!("{base}/{folder}"));
            if !root.is_empty() && !roots.contains(&root) {
                roots.push(root);
            }
        }
    }
    roots.push(String::new());
    roots
}

impl<'a> Link<'a> {
    fn follow(modules: &Modules, script: &'a File, reference: Reference) -> Option<Self> {
        let name = reference.name.as_str();
        let rooted = |(target, root)| (target, Some(root));
        let (target, root) = match &reference.kind {
            Kind::SearchPath => return None,
            Kind::Path => rooted(modules.search(name)?),
            Kind::Import { from: None } if name.starts_with('.') => {
                (modules.file(&relative_file(&script.path, name))?, None)
            }
            Kind::Import { from: Some(from) } if name.starts_with('.') => {
                rooted(modules.search(&relative_file(&module_file(from), name))?)
            }
            Kind::Module | Kind::Import { .. } => rooted(modules.require(name)?),
        };
        Some(Self { script, target: target.to_owned(), root: root.map(str::to_owned), reference })
    }

    /// The name that leads from `script` to `target`, once they are where `modules` has them.
    fn respelt(&self, modules: &Modules, script: &str, target: &str) -> Option<String> {
        let old = self.reference.name.as_str();
        let mut names = modules.names(target, self.root.as_deref()).into_iter();
        let leads_there = |found: Option<(&str, &str)>| found.is_some_and(|(to, _)| to == target);
        if matches!(self.reference.kind, Kind::Path) {
            return names.find(|name| leads_there(modules.search(name))).map(str::to_owned);
        }
        let separator = if old.contains('/') { "/" } else { "." };
        let spelt = |file: &str| Some(stem(file)?.replace('/', separator) + suffix(old));
        if self.root.is_none()
            && let Some((dots, file)) = relative_to(script, modules.names(script, None)[0], target)
            && let Some(name) = spelt(file).map(|name| ".".repeat(dots) + &name)
            && modules.file(&relative_file(script, &name)) == Some(target)
        {
            return Some(name);
        }
        names.filter_map(spelt).find(|name| leads_there(modules.require(name)))
    }
}

fn stem(file: &str) -> Option<&str> {
    path::has_extension(file, "lua").then(|| &file[..file.len() - ".lua".len()])
}

/// The file that `import(name)` means in `script`: each dot after the first goes up one folder.
fn relative_file(script: &str, name: &str) -> String {
    let rest = name.trim_start_matches('.');
    format!("{script}/{}{}", "../".repeat(name.len() - rest.len()), module_file(rest))
}

/// How many dots lead from `script` to a folder that holds `target`, and the rest of the way.
/// The dots count in the script's `name` under its root, so they cannot lead out of that root.
fn relative_to<'a>(script: &str, name: &str, target: &'a str) -> Option<(usize, &'a str)> {
    let mut folder = script;
    (1..=name.split('/').count()).find_map(|dots| {
        folder = path::split(folder).0;
        Some((dots, path::inside(folder, target)?))
    })
}

/// `name` as a Lua string, in the quotes of the `old` one. In a file that is not UTF-8, escapes
/// keep a name such as 英雄 from bringing in a second encoding.
fn literal(name: &str, old: &[u8], is_utf8: bool) -> Vec<u8> {
    let is_plain = |byte: u8| !matches!(byte, b'"' | b'\'' | b']') && (is_utf8 || byte.is_ascii());
    if old[0] == b'[' && name.bytes().all(is_plain) {
        return format!("[[{name}]]").into();
    }
    let quote = if old[0] == b'\'' { b'\'' } else { b'"' };
    let mut literal = vec![quote];
    for byte in name.bytes() {
        match byte {
            _ if byte == quote => literal.extend([b'\\', quote]),
            0x80.. if !is_utf8 => literal.extend(format!("\\{byte}").bytes()),
            _ => literal.push(byte),
        }
    }
    literal.push(quote);
    literal
}
