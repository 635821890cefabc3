//! The project's files, as `FileUtils` finds them: by a name tried under each search path.

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::file_name::{self, folded};

use super::EngineError;

/// The most search paths, or resolution folders, that a program may set.
pub const MAX_SEARCH_PATHS: usize = 256;

/// One file of the project. Cloning it shares the bytes.
#[derive(Clone, Debug)]
pub struct File {
    /// The path from the project's root, in [`normalize`]d form.
    pub path: Rc<str>,
    pub bytes: Rc<[u8]>,
}

/// Whether a name must match in letter case. Games were written on Windows and macOS, whose disks
/// make no difference. Phones do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LetterCase {
    Same,
    Any,
}

/// The project's files, which never change and which all clones share, and the folders in which a
/// running program looks for them.
#[derive(Clone, Debug, Default)]
pub struct Files {
    contents: Rc<BTreeMap<Rc<str>, Rc<[u8]>>>,
    /// The paths, by their [`folded`] form.
    spellings: Rc<BTreeMap<Rc<str>, Vec<Rc<str>>>>,
    search_paths: Vec<Rc<str>>,
    resolutions: Vec<Rc<str>>,
    /// Only remembered: a file that cannot be loaded is always a warning.
    pub hides_popups: bool,
}

impl Files {
    /// Takes each file's path from the project's root, and its bytes.
    pub fn new<P: AsRef<str>, B: Into<Rc<[u8]>>>(files: impl IntoIterator<Item = (P, B)>) -> Self {
        let (mut contents, mut spellings) = (BTreeMap::new(), BTreeMap::<_, Vec<_>>::new());
        for (path, bytes) in files {
            let path: Rc<str> = normalize(path.as_ref()).into();
            spellings.entry(folded(&path).into()).or_default().push(path.clone());
            contents.insert(path, bytes.into());
        }
        Self { contents: Rc::new(contents), spellings: Rc::new(spellings), ..Self::default() }
    }

    /// The file at this path from the project's root, composed or decomposed.
    pub fn get(&self, path: &str) -> Option<File> {
        self.get_in(path, LetterCase::Same)
    }

    pub fn get_in(&self, path: &str, case: LetterCase) -> Option<File> {
        let path = normalize(path);
        let (path, bytes) = self.contents.get_key_value(path.as_str()).or_else(|| {
            let fits = |other: &&Rc<str>| {
                case == LetterCase::Any
                    || file_name::canonical(other) == file_name::canonical(&path)
            };
            let spelling = self.spellings.get(folded(&path).as_str())?.iter().find(fits)?;
            self.contents.get_key_value(spelling)
        })?;
        Some(File { path: path.clone(), bytes: bytes.clone() })
    }

    /// The first file of this name under a search path, or else under the root. In each place the
    /// resolution folders are tried first, just above the file: `ui/hd/ok.png` for `ui/ok.png`.
    pub fn find(&self, name: &str, case: LetterCase) -> Option<File> {
        if name.starts_with('/') {
            return self.get_in(name, case);
        }
        let (folder, file) = split_folder(name);
        then_root(&self.search_paths).find_map(|base| {
            then_root(&self.resolutions).find_map(|resolution| {
                self.get_in(&format!("{base}{folder}{resolution}{file}"), case)
            })
        })
    }

    /// How many places a search may try.
    pub fn places(&self) -> usize {
        (self.search_paths.len() + 1) * (self.resolutions.len() + 1)
    }

    /// Whether a folder of this name, with a file in it, lies under a search path or the root.
    pub fn has_folder(&self, name: &str) -> bool {
        then_root(&self.search_paths).any(|base| {
            let prefix = as_folder(&folded(&format!("{base}{name}")));
            let mut following = self.spellings.range(prefix.clone()..);
            following.next().is_some_and(|(path, _)| path.starts_with(&*prefix))
        })
    }

    /// Every file, in the order of their paths.
    pub fn iter(&self) -> impl Iterator<Item = File> {
        self.contents.iter().map(|(path, bytes)| File { path: path.clone(), bytes: bytes.clone() })
    }

    /// The folders searched before the root, each with a slash at its end.
    pub fn search_paths(&self) -> &[Rc<str>] {
        &self.search_paths
    }

    /// Adds a search path, first or last. One that is there already stays where it is.
    pub fn add_search_path(&mut self, path: &str, first: bool) -> Result<(), EngineError> {
        add_folder(&mut self.search_paths, path, first)
    }

    /// Forgets every search path.
    pub fn clear_search_paths(&mut self) {
        self.search_paths.clear();
    }

    /// The folders that hold a screen resolution's own versions of files.
    pub fn resolutions(&self) -> &[Rc<str>] {
        &self.resolutions
    }

    /// Adds a resolution folder, first or last.
    pub fn add_resolution(&mut self, path: &str, first: bool) -> Result<(), EngineError> {
        add_folder(&mut self.resolutions, path, first)
    }

    /// Forgets every resolution folder.
    pub fn clear_resolutions(&mut self) {
        self.resolutions.clear();
    }
}

/// A path with single forward slashes between its parts, and with `.` and `..` worked out. It
/// cannot lead above the root.
pub fn normalize(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

/// The path of the file `name` in the folder of the file `sibling`.
pub fn beside(sibling: &str, name: &str) -> String {
    format!("{}{name}", split_folder(sibling).0)
}

/// A path's folder, with its final slash, and its file name.
pub fn split_folder(path: &str) -> (&str, &str) {
    path.split_at(path.rfind(['/', '\\']).map_or(0, |slash| slash + 1))
}

fn then_root(folders: &[Rc<str>]) -> impl Iterator<Item = &str> {
    folders.iter().map(|folder| &**folder).chain([""])
}

fn as_folder(path: &str) -> Rc<str> {
    let mut folder = normalize(path);
    if !folder.is_empty() {
        folder.push('/');
    }
    folder.into()
}

fn add_folder(list: &mut Vec<Rc<str>>, path: &str, first: bool) -> Result<(), EngineError> {
    let folder = as_folder(path);
    if list.contains(&folder) {
        return Ok(());
    }
    EngineError::at_most(list.len() + 1, MAX_SEARCH_PATHS, "search paths")?;
    list.insert(if first { 0 } else { list.len() }, folder);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(paths: &[&str]) -> Files {
        Files::new(paths.iter().map(|path| (path, Vec::new())))
    }

    fn found(files: &Files, name: &str) -> Option<String> {
        files.find(name, LetterCase::Any).map(|file| file.path.to_string())
    }

    #[test]
    fn search_paths_are_tried_in_order_before_the_root() {
        let mut files = files(&["a.png", "res/a.png", "patch/a.png", "b.png"]);
        assert_eq!(found(&files, "a.png").as_deref(), Some("a.png"));
        files.add_search_path("res", false).unwrap();
        files.add_search_path("patch/", false).unwrap();
        assert_eq!(found(&files, "a.png").as_deref(), Some("res/a.png"));
        assert_eq!(found(&files, "b.png").as_deref(), Some("b.png"));
        assert_eq!(found(&files, "/a.png").as_deref(), Some("a.png"));
        assert_eq!(found(&files, "c.png"), None);
    }

    #[test]
    fn a_resolution_folder_goes_just_above_the_file() {
        let mut files = files(&["ui/ok.png", "ui/hd/ok.png"]);
        files.add_resolution("hd", false).unwrap();
        assert_eq!(found(&files, "ui/ok.png").as_deref(), Some("ui/hd/ok.png"));
    }

    #[test]
    fn letter_case_matters_only_between_two_files() {
        let files = files(&["app/Bglayer.LUA", "A.png", "a.png"]);
        assert_eq!(found(&files, "App/BgLayer.lua").as_deref(), Some("app/Bglayer.LUA"));
        assert_eq!(found(&files, "A.png").as_deref(), Some("A.png"));
        assert!(files.has_folder("APP"));
    }

    #[test]
    fn no_path_leads_above_the_root() {
        assert_eq!(normalize("./res\\ui//../a.png"), "res/a.png");
        assert_eq!(normalize("../../a.png"), "a.png");
    }

    #[test]
    fn a_folder_exists_when_it_holds_a_file() {
        let files = files(&["res/ui/a.png", "result.txt"]);
        assert!(files.has_folder("res") && files.has_folder("res/ui/"));
        assert!(!files.has_folder("re") && !files.has_folder("result.txt"));
    }

    #[test]
    fn search_paths_are_limited() {
        let mut files = Files::default();
        for index in 0..MAX_SEARCH_PATHS {
            files.add_search_path(&index.to_string(), false).unwrap();
        }
        assert_eq!(files.add_search_path("0", true), Ok(()));
        assert_eq!(
            files.add_search_path("x", true),
            Err(EngineError::TooMany("search paths", 256))
        );
    }
}
