//! A project as a URL fragment: `v1.LENGTH.DATA`. `docs/formats.md` is the specification.
//!
//! The version stands in the clear, so a newer link is refused before it is read. The length tells
//! a link that was cut off from one that was damaged, and lets us ignore what a chat program
//! added after it. The data is zlib, whose checksum finds the damage.

pub mod answer;
mod records;

use crate::{Message, Refusal, message};
use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use thiserror::Error;

use super::limits::{MAX_LINK_BYTES, MEGABYTE};
use super::{Project, ProjectError};

/// The newest version that this build reads.
pub const VERSION: u32 = 2;

/// The tag of the step at which a link opens.
pub const POSITION: u8 = b'p';
/// The tag of the pane and the selection that it opens with.
pub const FOCUS: u8 = b'v';
/// The tag of the picture that an embed shows until it is run.
pub const POSTER: u8 = b'i';

const COMPRESSION_LEVEL: u8 = 9;

/// Why a link cannot be made or opened.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.message().en)]
pub enum LinkError {
    CutOff,
    Damaged,
    Newer(u32),
    NewerAnswer(u32),
    TooLarge,
    Project(#[from] ProjectError),
}

impl Refusal for LinkError {
    fn message(&self) -> Message {
        match self {
            Self::CutOff => message!(
                "This link is cut off: its end is missing. Ask for the whole link.",
                "这个链接被截断了，缺少结尾。请索要完整的链接。"
            ),
            Self::Damaged => message!(
                "This link is damaged, so it cannot be opened. Ask for it again.",
                "这个链接已损坏，无法打开。请重新索要。"
            ),
            Self::Newer(version) => message!(
                "This link needs a newer Moonlens: its format is version {version}, and this one reads {VERSION}.",
                "这个链接需要更新的 Moonlens：它的格式是第 {version} 版，而这里只能读第 {VERSION} 版。"
            ),
            Self::NewerAnswer(version) => message!(
                "This answer needs a newer Moonlens: its format is version {version}.",
                "这份答案需要更新的 Moonlens：它的格式是第 {version} 版。"
            ),
            Self::TooLarge => {
                let megabytes = MAX_LINK_BYTES / MEGABYTE;
                message!(
                    "A link may hold {megabytes} MB, and this project is larger. Send it as a zip.",
                    "一个链接最多容纳 {megabytes} MB，这个项目超出了。请改用 zip 发送。"
                )
            }
            Self::Project(error) => error.message(),
        }
    }
}

/// The fragment that holds `project`, without its `#`.
pub fn encode(project: &Project) -> Result<String, LinkError> {
    encode_with(project, &[])
}

/// A fragment that holds other things too, each under a tag of its own.
pub fn encode_with(project: &Project, attachments: &[(u8, &[u8])]) -> Result<String, LinkError> {
    project.check()?;
    Ok(pack(project.format_version(), &records::write(project, attachments)?))
}

/// The fragment of `link`, with one more thing under a tag of its own.
pub fn extended(link: &str, tag: u8, content: &[u8]) -> Result<String, LinkError> {
    let mut unpacked = unpack(link)?;
    records::append(&mut unpacked, tag, &[content])?;
    Ok(pack(records::read(&unpacked)?.format_version(), &unpacked))
}

fn pack(version: u32, records: &[u8]) -> String {
    let mut packed = compress_to_vec_zlib(records, COMPRESSION_LEVEL);
    // A zero byte ends the link in "A", never in a "-" or "_" that a chat program would drop.
    packed.push(0);
    let data = URL_SAFE_NO_PAD.encode(packed);
    format!("v{version}.{}.{data}", data.len())
}

/// The project in `link`, which is a whole URL or its fragment.
pub fn decode(link: &str) -> Result<Project, LinkError> {
    let project = records::read(&unpack(link)?)?;
    project.check()?;
    Ok(project)
}

/// What `link` holds under `tag`, if anything.
pub fn attachment(link: &str, tag: u8) -> Option<Vec<u8>> {
    let unpacked = unpack(link).ok()?;
    let found = records::split(&unpacked).ok()?.into_iter().find(|record| record.0 == tag);
    found.map(|(_, content)| content.to_vec())
}

fn unpack(link: &str) -> Result<Vec<u8>, LinkError> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    let packed = URL_SAFE_NO_PAD.decode(data_of(fragment)?).map_err(|_| LinkError::Damaged)?;
    decompress_to_vec_zlib_with_limit(&packed, MAX_LINK_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => LinkError::TooLarge,
        _ => LinkError::Damaged,
    })
}

fn data_of(fragment: &str) -> Result<&[u8], LinkError> {
    let rest = fragment.strip_prefix('v').ok_or(LinkError::Damaged)?;
    let (version, rest) = number_and_rest(rest)?;
    match version {
        0 => return Err(LinkError::Damaged),
        1..=VERSION => {}
        newer => return Err(LinkError::Newer(newer)),
    }
    let (length, rest) = number_and_rest(rest)?;
    let data = rest.as_bytes().get(..length as usize);
    data.ok_or(LinkError::CutOff)
}

fn number_and_rest(text: &str) -> Result<(u32, &str), LinkError> {
    match text.split_once('.') {
        Some((digits, rest)) => Ok((digits.parse().map_err(|_| LinkError::Damaged)?, rest)),
        None if text.bytes().all(|byte| byte.is_ascii_digit()) => Err(LinkError::CutOff),
        None => Err(LinkError::Damaged),
    }
}
