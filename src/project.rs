//! The rules of `project`, for the page and the command. A refusal is thrown as an `Error`.

use formats::file_name;
use js_sys::{Date, Error, Function, Uint8Array};
use lens::libraries;
use project::import::{self, FileInfo, ImportError};
use project::limits::MAX_ZIP_BYTES;
use project::{Dialect, File, Framework, Project, export, link};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refusals::refuse;

/// What keeps the main file of a project from compiling.
#[wasm_bindgen(js_name = syntaxProblem, unchecked_return_type = "Problem | null")]
pub fn syntax_problem(project: Ts<Project>) -> Result<JsValue, JsError> {
    crate::records::to_js(&lens::Problem::in_main_file(&project.to_rust()?))
}

/// The URL fragment that holds `project`, without its `#`.
#[wasm_bindgen(js_name = encodeLink)]
pub fn encode_link(
    project: Ts<Project>,
    position: Option<String>,
    focus: Option<String>,
    poster: Option<Vec<u8>>,
) -> Result<String, JsError> {
    let attachments = [
        position.as_ref().map(|position| (link::POSITION, position.as_bytes())),
        focus.as_ref().map(|focus| (link::FOCUS, focus.as_bytes())),
        poster.as_deref().map(|poster| (link::POSTER, poster)),
    ];
    let attachments = Vec::from_iter(attachments.into_iter().flatten());
    link::encode_with(&project.to_rust()?, &attachments).map_err(refuse)
}

/// The step at which a link opens, for the handle's `load`.
#[wasm_bindgen(js_name = linkPosition)]
pub fn link_position(link: &str) -> Option<String> {
    String::from_utf8(link::attachment(link, link::POSITION)?).ok()
}

/// The pane and the selection that a link opens with, as JSON.
#[wasm_bindgen(js_name = linkFocus)]
pub fn link_focus(link: &str) -> Option<String> {
    String::from_utf8(link::attachment(link, link::FOCUS)?).ok()
}

/// The project in a link, or in its fragment.
#[wasm_bindgen(js_name = decodeLink)]
pub fn decode_link(link: &str) -> Result<Ts<Project>, JsError> {
    Ok(link::decode(link).map_err(refuse)?.into_ts()?)
}

#[wasm_bindgen(js_name = parseDialect)]
pub fn parse_dialect(name: &str) -> Result<Ts<Dialect>, JsError> {
    Ok(name.parse::<Dialect>()?.into_ts()?)
}

#[wasm_bindgen(js_name = parseFramework)]
pub fn parse_framework(name: &str) -> Result<Ts<Framework>, JsError> {
    Ok(name.parse::<Framework>()?.into_ts()?)
}

/// Whether a script is marked as a library, which stepping passes over.
#[wasm_bindgen(js_name = isLibrary)]
pub fn is_library(source: &[u8]) -> bool {
    libraries::is_marked(source)
}

#[wasm_bindgen(js_name = withLibraryMark)]
pub fn with_library_mark(source: &[u8], is_library: bool) -> Vec<u8> {
    libraries::with_mark(source, is_library)
}

/// A file's name as a project spells it, in whatever encoding its bytes are.
#[wasm_bindgen(js_name = fileName)]
pub fn file_name(bytes: &[u8]) -> String {
    file_name::from_bytes(bytes)
}

/// An image file that a browser shows as the engine does.
#[wasm_bindgen(js_name = withoutExif)]
pub fn without_exif(file: &[u8]) -> Vec<u8> {
    formats::without_exif(file).into_owned()
}

/// Checks a project's paths and settings, which needs none of its files' bytes.
#[wasm_bindgen(js_name = checkProject)]
pub fn check_project(project: Ts<Project>) -> Result<(), JsError> {
    project.to_rust()?.check().map_err(refuse)
}

/// Refuses files of these sizes, before they are read, if no project could hold them.
#[wasm_bindgen(js_name = checkSizes)]
pub fn check_sizes(sizes: &[f64]) -> Result<(), JsError> {
    import::check_sizes(sizes.iter().map(|&size| size as u64)).map_err(refuse)
}

/// The path that `file` gets in a project that holds `others`.
#[wasm_bindgen(js_name = admitFile)]
pub fn admit_file(file: Ts<File>, others: Vec<Ts<FileInfo>>) -> Result<String, JsError> {
    import::admit(&file.to_rust()?, &listing(others)?).map_err(refuse)
}

#[wasm_bindgen(js_name = openScript)]
pub fn open_script(file: Ts<File>) -> Result<Ts<Project>, JsError> {
    Ok(import::open_script(file.to_rust()?).map_err(refuse)?.into_ts()?)
}

#[wasm_bindgen(js_name = openFolder)]
pub fn open_folder(
    entries: Vec<Ts<FileInfo>>,
    #[wasm_bindgen(unchecked_param_type = "(index: number) => Uint8Array")] read: &Function,
    #[wasm_bindgen(unchecked_param_type = "(done: number, total: number) => void")]
    progress: &Function,
) -> Result<Ts<Project>, JsError> {
    let entries = listing(entries)?;
    let read = |index: usize| call_read(read, index, &entries[index].path);
    Ok(import::open_folder(&entries, read, reporter(progress)).map_err(refuse)?.into_ts()?)
}

/// Opens a zip of `size` bytes, which is read only if it is within the limit.
#[wasm_bindgen(js_name = openZip)]
pub fn open_zip(
    size: f64,
    #[wasm_bindgen(unchecked_param_type = "() => Uint8Array")] read: &Function,
    #[wasm_bindgen(unchecked_param_type = "(done: number, total: number) => void")]
    progress: &Function,
) -> Result<Ts<Project>, JsError> {
    if size > MAX_ZIP_BYTES as f64 {
        return Err(refuse(ImportError::ZipTooLarge));
    }
    let bytes = call_read(read, 0, "The zip").map_err(refuse)?;
    Ok(import::open_zip(&bytes, reporter(progress)).map_err(refuse)?.into_ts()?)
}

#[wasm_bindgen(js_name = exportZip)]
pub fn export_zip(project: Ts<Project>) -> Result<Vec<u8>, JsError> {
    Ok(export::zip(&project.to_rust()?, (Date::now() / 1000.0) as i64)?)
}

fn listing(entries: Vec<Ts<FileInfo>>) -> Result<Vec<FileInfo>, tsify::Error> {
    entries.iter().map(Ts::to_rust).collect()
}

fn call_read(read: &Function, index: usize, path: &str) -> Result<Vec<u8>, ImportError> {
    match read.call1(&JsValue::NULL, &index.into()) {
        Ok(bytes) => Ok(Uint8Array::unchecked_from_js(bytes).to_vec()),
        Err(error) => {
            let cause = Error::unchecked_from_js(error).message();
            Err(ImportError::Unreadable(path.to_owned(), cause.into()))
        }
    }
}

fn reporter(progress: &Function) -> impl FnMut(usize, usize) {
    |done, total| drop(progress.call2(&JsValue::NULL, &done.into(), &total.into()))
}
