//! A project as a zip in the usual layout of its dialect, with a manifest that brings it back whole.

use std::io::Write;

use miniz_oxide::deflate::compress_to_vec;
use rawzip::{CompressionMethod, DataDescriptorOutput, ZipArchiveWriter};

use super::{Project, manifest, path};

const ASSET_FOLDER: &str = "res";
const COMPRESSION_LEVEL: u8 = 6;

pub fn zip(project: &Project) -> Result<Vec<u8>, rawzip::Error> {
    // A snippet gains the folders that it lacks; a project with its own stays as it is.
    let is_flat = !project.main.contains('/');
    let lacks = |folder: &&str| {
        let mut paths = project.files.iter().map(|file| &file.path);
        is_flat && paths.all(|file| path::inside(folder, file).is_none())
    };
    let scripts = project.dialect.script_folder().filter(lacks);
    let assets = scripts.and(Some(ASSET_FOLDER)).filter(lacks);

    let mut archive = ZipArchiveWriter::new(Vec::new());
    for file in &project.files {
        match if file.is_script() { scripts } else { assets } {
            Some(folder) => add(&mut archive, &format!("{folder}/{}", file.path), &file.bytes)?,
            None => add(&mut archive, &file.path, &file.bytes)?,
        }
    }
    let added_folders: Vec<_> = scripts.into_iter().chain(assets).collect();
    let manifest = manifest::write(project, &added_folders);
    add(&mut archive, &manifest.path, &manifest.bytes)?;
    archive.finish()
}

fn add(
    archive: &mut ZipArchiveWriter<Vec<u8>>,
    path: &str,
    bytes: &[u8],
) -> Result<(), rawzip::Error> {
    let entry = archive.new_file(path);
    let (mut entry, _) = entry.compression_method(CompressionMethod::DEFLATE).start()?;
    entry.write_all(&compress_to_vec(bytes, COMPRESSION_LEVEL))?;
    entry.finish(DataDescriptorOutput::new(rawzip::crc32(bytes), bytes.len() as u64))?;
    Ok(())
}
