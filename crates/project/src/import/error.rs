use formats::AssetError;
use thiserror::Error;

use crate::limits::{MAX_ZIP_BYTES, MEGABYTE};
use crate::manifest::ManifestError;
use crate::{Message, ProjectError, Refusal, message};

/// Why files cannot be opened. Callers put the folder's or the zip's name before the message.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{}", self.message().en)]
pub enum ImportError {
    NoEntry,
    SeveralProjects(String, String),
    Compiled(String),
    Encrypted(String),
    Utf16(String),
    Unreadable(String, String),
    BadAsset(String, AssetError),
    OtherArchive(String),
    NotZip,
    ZipTooLarge,
    DamagedEntry(String),
    Locked(String),
    UnknownPacking(String),
    Manifest(#[from] ManifestError),
    Project(#[from] ProjectError),
}

impl Refusal for ImportError {
    fn message(&self) -> Message {
        match self {
            Self::NoEntry => message!(
                "It has no entry file. Moonlens looks for src/main.lua, scripts/main.lua or main.lua.",
                "其中没有入口文件。Moonlens 会查找 src/main.lua、scripts/main.lua 或 main.lua。"
            ),
            Self::SeveralProjects(one, other) => message!(
                "It holds several projects, such as \"{one}\" and \"{other}\". Open one of them.",
                "其中有多个项目，例如“{one}”和“{other}”。请打开其中一个。"
            ),
            Self::Compiled(path) => message!(
                "\"{path}\" is compiled bytecode, and Moonlens needs the Lua source.",
                "“{path}”是编译后的字节码，而 Moonlens 需要 Lua 源码。"
            ),
            Self::Encrypted(path) => message!(
                "\"{path}\" is encrypted or is not text, and Moonlens needs the Lua source.",
                "“{path}”已加密或不是文本，而 Moonlens 需要 Lua 源码。"
            ),
            Self::Utf16(path) => message!(
                "\"{path}\" is saved as UTF-16, which Lua cannot read. Save it as UTF-8.",
                "“{path}”以 UTF-16 保存，Lua 无法读取。请另存为 UTF-8。"
            ),
            Self::Unreadable(path, cause) => {
                message!("\"{path}\" cannot be read: {cause}", "无法读取“{path}”：{cause}")
            }
            Self::BadAsset(path, cause) => {
                message!("\"{path}\" cannot be used: {cause}.", "无法使用“{path}”：{cause}。")
            }
            Self::OtherArchive(path) => message!(
                "\"{path}\" is an archive that Moonlens cannot unpack. Unpack it and open the folder, or make a zip.",
                "Moonlens 无法解开压缩包“{path}”。请先解压再打开文件夹，或者改用 zip。"
            ),
            Self::NotZip => message!(
                "It is not a zip, or it is cut off or damaged.",
                "它不是 zip，或者已被截断或损坏。"
            ),
            Self::ZipTooLarge => {
                let megabytes = MAX_ZIP_BYTES / MEGABYTE;
                message!(
                    "A zip may be {megabytes} MB, and this one is larger. Zip only the scripts and assets.",
                    "zip 最大为 {megabytes} MB，这个超出了。请只压缩脚本和资源。"
                )
            }
            Self::DamagedEntry(path) => {
                message!("\"{path}\" is damaged inside the zip.", "zip 里的“{path}”已损坏。")
            }
            Self::Locked(path) => message!(
                "\"{path}\" is locked with a password. Unpack the zip and open the folder.",
                "“{path}”设有密码。请解压 zip，再打开文件夹。"
            ),
            Self::UnknownPacking(path) => message!(
                "\"{path}\" is packed in a way that Moonlens cannot unpack. Unpack the zip and open the folder.",
                "Moonlens 无法解开“{path}”所用的压缩方式。请解压 zip，再打开文件夹。"
            ),
            Self::Manifest(error) => error.message(),
            Self::Project(error) => error.message(),
        }
    }
}
