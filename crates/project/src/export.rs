//! A project as a zip in the usual layout of its dialect, with a manifest that brings it back whole.

use std::io::Write;

use formats::file_name;
use miniz_oxide::deflate::compress_to_vec;
use rawzip::path::EntryPath;
use rawzip::time::UtcDateTime;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::{Project, manifest, path};

const ASSET_FOLDER: &str = "res";
const COMPRESSION_LEVEL: u8 = 6;

/// Its files are dated `now`, in seconds since 1970.
pub fn zip(project: &Project, now: i64) -> Result<Vec<u8>, rawzip::Error> {
    // A snippet gains the folders that it lacks; a project with its own stays as it is.
    let is_flat = !project.main.contains('/');
    let lacks = |folder: &&str| {
        let mut paths = project.files.iter().map(|file| &file.path);
        is_flat && paths.all(|file| path::inside(folder, file).is_none())
    };
    let scripts = project.dialect.script_folder().filter(lacks);
    let assets = scripts.and(Some(ASSET_FOLDER)).filter(lacks);

    let mut archive = ZipArchiveWriter::new(Vec::new());
    let mut add = |path: &str, bytes| add(&mut archive, path, bytes, UtcDateTime::from_unix(now));
    for file in &project.files {
        match if file.is_script() { scripts } else { assets } {
            Some(folder) => add(&format!("{folder}/{}", file.path), &file.bytes)?,
            None => add(&file.path, &file.bytes)?,
        }
    }
    let added_folders: Vec<_> = scripts.into_iter().chain(assets).collect();
    let manifest = manifest::write(project, &added_folders);
    add(&manifest.path, &manifest.bytes)?;
    if let Some(walkthrough) = &project.walkthrough {
        add(manifest::WALKTHROUGH, walkthrough.as_bytes())?;
    }
    archive.finish()
}

fn add(
    archive: &mut ZipArchiveWriter<Vec<u8>>,
    path: &str,
    bytes: &[u8],
    modified: UtcDateTime,
) -> Result<(), rawzip::Error> {
    let name = match String::from_utf8(file_name::to_bytes(path)) {
        Ok(text) => EntryPath::conformant(text),
        Err(foreign) => EntryPath::verbatim(foreign.into_bytes()),
    };
    let entry = archive.new_file(name).last_modified(modified);
    let (mut entry, _) = entry.compression_method(CompressionMethod::DEFLATE).start()?;
    entry.write_all(&compress_to_vec(bytes, COMPRESSION_LEVEL))?;
    entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64))?;
    Ok(())
}
