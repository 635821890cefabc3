//! The project's files, as `FileUtils` finds them: by a name tried under each search path.

use std::collections::BTreeMap;
use std::rc::Rc;

use formats::file_name::{self, folded};

use super::EngineError;

/// The most search paths, or resolution folders, that a program may set.
pub const MAX_SEARCH_PATHS: usize = 256;

/// Where programs keep what they save.
pub const WRITABLE_PATH: &str = "/writable/";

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
    pub search_paths: Folders,
    /// The folders that hold a screen resolution's own versions of files.
    pub resolutions: Folders,
    /// The names that stand for others.
    pub lookup: Rc<BTreeMap<String, String>>,
    /// Where the program has chosen to keep what it saves. Empty for the usual place.
    pub writable_path: Rc<str>,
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

    /// The desktop players save into the project's own folder, and games keep files there to read
    /// back. So the project shows through the writable path.
    pub fn get_in(&self, path: &str, case: LetterCase) -> Option<File> {
        let path = normalize(path);
        self.at(&path, case).or_else(|| self.at(path.strip_prefix(&WRITABLE_PATH[1..])?, case))
    }

    /// The file at a [`normalize`]d path.
    fn at(&self, path: &str, case: LetterCase) -> Option<File> {
        let (path, bytes) = self.contents.get_key_value(path).or_else(|| {
            let fits = |other: &&Rc<str>| {
                case == LetterCase::Any || file_name::canonical(other) == file_name::canonical(path)
            };
            let spelling = self.spellings.get(folded(path).as_str())?.iter().find(fits)?;
            self.contents.get_key_value(spelling)
        })?;
        Some(File { path: path.clone(), bytes: bytes.clone() })
    }

    /// The file at a full path, or the first of this name under a search path.
    pub fn find(&self, name: &str, case: LetterCase) -> Option<File> {
        if name.starts_with('/') {
            return self.get_in(name, case);
        }
        self.paths_to_try(name).find_map(|path| self.get_in(&path, case))
    }

    /// The full paths that a name may stand for, in order. Under each search path the resolution
    /// folders are tried just above the file: `ui/hd/ok.png` for `ui/ok.png`.
    pub fn paths_to_try<'a>(&'a self, name: &'a str) -> impl Iterator<Item = String> {
        let (folder, file) = split_folder(self.looked_up(name));
        self.search_paths.iter().flat_map(move |base| {
            self.resolutions.iter().map(move |size| format!("/{base}{folder}{size}{file}"))
        })
    }

    /// The name that is searched for in the place of this one.
    pub fn looked_up<'a>(&'a self, name: &'a str) -> &'a str {
        self.lookup.get(name).map_or(name, String::as_str)
    }

    /// How many places a search may try.
    pub fn places(&self) -> usize {
        self.search_paths.0.len() * self.resolutions.0.len()
    }

    /// Whether a folder of this name, with a file in it, lies under a search path.
    pub fn has_folder(&self, name: &str) -> bool {
        self.search_paths.iter().any(|base| {
            let prefix = as_folder(&folded(&format!("{base}{name}")));
            let mut following = self.spellings.range(prefix.clone()..);
            following.next().is_some_and(|(path, _)| path.starts_with(&*prefix))
        })
    }

    /// Every file, in the order of their paths.
    pub fn iter(&self) -> impl Iterator<Item = File> {
        self.contents.iter().map(|(path, bytes)| File { path: path.clone(), bytes: bytes.clone() })
    }
}

/// Folders to try in order, each with a slash at its end. One of them is the empty name, which
/// stands for the root. It is the only one at first, so a folder that is added comes after it.
#[derive(Clone, Debug)]
pub struct Folders(Vec<Rc<str>>);

impl Default for Folders {
    fn default() -> Self {
        Self(vec!["".into()])
    }
}

impl Folders {
    /// These folders, and then the root unless it is among them.
    pub fn of<'a>(paths: impl IntoIterator<Item = &'a str>) -> Result<Self, EngineError> {
        let mut folders = Self(Vec::new());
        paths.into_iter().chain([""]).try_for_each(|path| folders.add(path, false))?;
        Ok(folders)
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|folder| &**folder)
    }

    /// Adds a folder, first or last. One that is there already can move only to the front.
    pub fn add(&mut self, path: &str, first: bool) -> Result<(), EngineError> {
        let folder = as_folder(path);
        if first {
            self.0.retain(|listed| *listed != folder);
        } else if self.0.contains(&folder) {
            return Ok(());
        }
        EngineError::at_most(self.0.len(), MAX_SEARCH_PATHS, "search paths")?;
        self.0.insert(if first { 0 } else { self.0.len() }, folder);
        Ok(())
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

/// A [`normalize`]d path with a slash at its end, unless it is the root.
pub fn as_folder(path: &str) -> Rc<str> {
    let mut folder = normalize(path);
    if !folder.is_empty() {
        folder.push('/');
    }
    folder.into()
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
    fn search_paths_are_tried_in_order_after_the_root() {
        let mut files = files(&["res/a.png", "patch/a.png", "b.png", "res/b.png"]);
        assert_eq!(found(&files, "a.png"), None);
        files.search_paths.add("res", false).unwrap();
        files.search_paths.add("patch/", false).unwrap();
        assert_eq!(found(&files, "a.png").as_deref(), Some("res/a.png"));
        assert_eq!(found(&files, "b.png").as_deref(), Some("b.png"));
        assert_eq!(found(&files, "/a.png"), None);
        files.search_paths.add("patch", true).unwrap();
        assert_eq!(found(&files, "a.png").as_deref(), Some("patch/a.png"));
    }

    #[test]
    fn a_resolution_folder_goes_just_above_the_file() {
        let mut files = files(&["ui/ok.png", "ui/hd/ok.png"]);
        files.resolutions.add("hd", true).unwrap();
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
            files.search_paths.add(&index.to_string(), false).unwrap();
        }
        assert_eq!(files.search_paths.add("0", true), Ok(()));
        assert_eq!(
            files.search_paths.add("x", true),
            Err(EngineError::TooMany("search paths", 256))
        );
    }
}
