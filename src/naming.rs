//! Naming and renaming files, for the page. A refusal is thrown as an `Error`, in `language`.

use project::{File, Project, naming, rename};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::refusals::refuse;

/// The path that `typed` means for a new file, or for one that is `renamed`. The project's files
/// need no bytes.
#[wasm_bindgen(js_name = typedPath)]
pub fn typed_path(
    project: Ts<Project>,
    typed: &str,
    renamed: Option<Ts<File>>,
) -> Result<String, JsError> {
    let renamed = renamed.as_ref().map(Ts::to_rust).transpose()?;
    naming::typed_path(&project.to_rust()?, typed, renamed.as_ref()).map_err(refuse)
}

/// `path`, or one like it that no file has. The project's files need no bytes.
#[wasm_bindgen(js_name = freePath)]
pub fn free_path(project: Ts<Project>, path: &str) -> Result<String, JsError> {
    Ok(naming::free_path(&project.to_rust()?, path))
}

/// The scripts that may need an update if `path` is renamed. Only scripts need their bytes.
#[wasm_bindgen(js_name = dependentsOf)]
pub fn dependents_of(project: Ts<Project>, path: &str) -> Result<Vec<String>, JsError> {
    Ok(rename::dependents(&project.to_rust()?, path).into_iter().map(str::to_owned).collect())
}

/// The scripts whose text changes when `from` is renamed, under their old paths.
#[wasm_bindgen(js_name = updateRequires)]
pub fn update_requires(
    project: Ts<Project>,
    from: &str,
    to: &str,
) -> Result<Vec<Ts<File>>, JsError> {
    let updated = rename::update_requires(&project.to_rust()?, from, to).map_err(refuse)?;
    Ok(updated.iter().map(Tsify::into_ts).collect::<Result<_, _>>()?)
}
