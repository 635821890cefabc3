//! Paths inside a project: relative, with `/` between their parts, and never leading out.

use super::ProjectError;

/// The project's own spelling of `path`, which may come from Windows or hold `.` parts.
pub fn normalize(path: &str) -> Result<String, ProjectError> {
    let parts: Vec<&str> =
        path.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")).collect();
    let has_drive = parts.first().is_some_and(|part| matches!(part.as_bytes(), [_, b':']));
    if path.starts_with(['/', '\\']) || has_drive || parts.contains(&"..") {
        return Err(ProjectError::PathLeaves(path.to_owned()));
    }
    if parts.is_empty() || path.contains(char::is_control) {
        return Err(ProjectError::BadName(path.to_owned()));
    }
    Ok(parts.join("/"))
}

/// Whether `path` ends in a dot and `extension`, in either case.
pub fn has_extension(path: &str, extension: &str) -> bool {
    path.rsplit_once('.').is_some_and(|(_, found)| found.eq_ignore_ascii_case(extension))
}

/// A path's folder and its last part. The root is the empty folder.
pub fn split(path: &str) -> (&str, &str) {
    path.rsplit_once('/').unwrap_or(("", path))
}

/// `path` as seen from `folder`, if it lies under it.
pub fn inside<'a>(folder: &str, path: &'a str) -> Option<&'a str> {
    match folder {
        "" => Some(path),
        _ => path.strip_prefix(folder)?.strip_prefix('/'),
    }
}
