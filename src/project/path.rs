//! Paths inside a project: relative, with `/` between their parts, and never leading out.

use super::ProjectError;

/// The project's own spelling of `path`, which may come from Windows or hold `.` parts.
pub fn normalize(path: &str) -> Result<String, ProjectError> {
    let parts: Vec<&str> = path
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    let has_drive = parts.first().is_some_and(|part| part.ends_with(':'));
    if path.starts_with(['/', '\\']) || has_drive || parts.contains(&"..") {
        return Err(ProjectError::PathLeaves(path.to_owned()));
    }
    if parts.is_empty() || path.contains(char::is_control) {
        return Err(ProjectError::BadName(path.to_owned()));
    }
    Ok(parts.join("/"))
}
