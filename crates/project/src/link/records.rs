//! What a link holds once unpacked: records, each a tag, a length and that many bytes.
//!
//! A reader skips the tags that it does not know, so a later release can add to a link without
//! a new version, as long as the program runs the same without the addition.

use super::LinkError;
use crate::limits::MAX_LINK_BYTES;
use crate::{File, Project, Resolution};

const DIALECT: u8 = b'd';
const MAIN: u8 = b'm';
const SEARCH_PATH: u8 = b's';
const RESOLUTION: u8 = b'r';
const FRAMEWORK: u8 = b'w';
const FILE: u8 = b'f';
const WALKTHROUGH: u8 = b't';

/// The tag and the length.
const HEADER_BYTES: usize = 5;

pub fn write(project: &Project, attachments: &[(u8, &[u8])]) -> Result<Vec<u8>, LinkError> {
    let mut records = Vec::new();
    let mut add = |tag, parts: &[&[u8]]| append(&mut records, tag, parts);
    add(DIALECT, &[project.dialect.name().as_bytes()])?;
    add(MAIN, &[project.main.as_bytes()])?;
    for folder in &project.search_paths {
        add(SEARCH_PATH, &[folder.as_bytes()])?;
    }
    if let Some(Resolution { width, height }) = project.resolution {
        add(RESOLUTION, &[&width.to_le_bytes(), &height.to_le_bytes()])?;
    }
    if project.format_version() > 1 {
        add(FRAMEWORK, &[project.framework.name().as_bytes()])?;
    }
    for file in &project.files {
        add(FILE, &[file.path.as_bytes(), &[0], &file.bytes])?;
    }
    if let Some(walkthrough) = &project.walkthrough {
        add(WALKTHROUGH, &[walkthrough.as_bytes()])?;
    }
    for &(tag, content) in attachments {
        add(tag, &[content])?;
    }
    Ok(records)
}

pub fn append(records: &mut Vec<u8>, tag: u8, parts: &[&[u8]]) -> Result<(), LinkError> {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    if records.len() + HEADER_BYTES + length > MAX_LINK_BYTES {
        return Err(LinkError::TooLarge);
    }
    records.push(tag);
    records.extend((length as u32).to_le_bytes());
    for part in parts {
        records.extend_from_slice(part);
    }
    Ok(())
}

/// Each record's tag and content.
pub fn split(mut records: &[u8]) -> Result<Vec<(u8, &[u8])>, LinkError> {
    let mut list = Vec::new();
    while let Some((&tag, rest)) = records.split_first() {
        let (length, rest) = number(rest)?;
        let split = rest.split_at_checked(length as usize);
        let (content, rest) = split.ok_or(LinkError::Damaged)?;
        list.push((tag, content));
        records = rest;
    }
    Ok(list)
}

pub fn read(records: &[u8]) -> Result<Project, LinkError> {
    let (mut project, mut framework) = (Project::default(), None);
    for (tag, content) in split(records)? {
        match tag {
            DIALECT => project.dialect = text(content)?.parse()?,
            MAIN => project.main = text(content)?,
            SEARCH_PATH => project.search_paths.push(text(content)?),
            RESOLUTION => project.resolution = Some(resolution(content)?),
            FRAMEWORK => framework = Some(text(content)?.parse()?),
            FILE => project.files.push(file(content)?),
            WALKTHROUGH => project.walkthrough = Some(text(content)?),
            _ => {}
        }
    }
    project.framework = framework.unwrap_or_else(|| project.version_1_framework());
    Ok(project)
}

fn number(bytes: &[u8]) -> Result<(u32, &[u8]), LinkError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(LinkError::Damaged)?;
    Ok((u32::from_le_bytes(*number), rest))
}

fn text(bytes: &[u8]) -> Result<String, LinkError> {
    String::from_utf8(bytes.to_vec()).map_err(|_| LinkError::Damaged)
}

fn resolution(content: &[u8]) -> Result<Resolution, LinkError> {
    let (width, rest) = number(content)?;
    let (height, _) = number(rest)?;
    Ok(Resolution { width, height })
}

fn file(content: &[u8]) -> Result<File, LinkError> {
    let mut parts = content.splitn(2, |&byte| byte == 0);
    match (parts.next(), parts.next()) {
        (Some(path), Some(bytes)) => Ok(File::new(text(path)?, bytes)),
        _ => Err(LinkError::Damaged),
    }
}
