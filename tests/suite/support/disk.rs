//! Projects on disk and the command's flags, for the tests and `examples/run.rs`.

use std::fs;
use std::path::{Path, PathBuf};

use headless::RunOptions;
use project::import::{self, FileInfo};
use project::{File, Project};

/// Every file in and under a folder, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).expect("a readable folder");
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let expand = |path: PathBuf| {
        if path.is_dir() { files_under(&path) } else { vec![path] }
    };
    paths.into_iter().flat_map(expand).collect()
}

/// A script or a folder, opened as the command opens it.
pub fn open_project(place: &Path) -> Project {
    let read = |path: &Path| fs::read(path).expect("a readable file");
    let opened = if place.is_dir() {
        let paths = files_under(place);
        let entry = |path: &PathBuf| FileInfo {
            path: path.strip_prefix(place).unwrap().to_string_lossy().into_owned(),
            size: path.metadata().unwrap().len(),
            is_link: false,
        };
        let entries: Vec<_> = paths.iter().map(entry).collect();
        import::open_folder(&entries, |index| Ok(read(&paths[index])), |_, _| {})
    } else {
        import::open_script(File::new(place.file_name().unwrap().to_string_lossy(), read(place)))
    };
    opened.unwrap_or_else(|error| panic!("{}: {error}", place.display()))
}

pub fn apply_flags<'a>(
    mut flags: impl Iterator<Item = &'a str>,
    project: &mut Project,
) -> RunOptions {
    let mut options = RunOptions { frames: 60, ..RunOptions::default() };
    while let Some(flag) = flags.next() {
        let mut value = || flags.next().unwrap_or_else(|| panic!("{flag} needs a value"));
        match flag {
            "--frames" => options.frames = value().parse().expect("a number of frames"),
            "--tap" => options.taps.push(value().to_owned()),
            "--drag" => options.drags.push(value().to_owned()),
            "--key" => options.keys.push(value().to_owned()),
            "--dialect" => project.dialect = value().parse().expect("a dialect"),
            "--framework" => project.framework = value().parse().expect("a framework"),
            "--json" => options.json = true,
            "--trace" => options.trace = true,
            _ => panic!("unknown flag {flag}"),
        }
    }
    options
}
