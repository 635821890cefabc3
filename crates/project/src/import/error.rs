use thiserror::Error;

use crate::formats::AssetError;
use crate::project::ProjectError;
use crate::project::language::{Language, Refusal, say};
use crate::project::limits::{MAX_ZIP_BYTES, MEGABYTE};
use crate::project::manifest::ManifestError;

/// Why files cannot be opened. Callers put the folder's or the zip's name before the message.
#[derive(Clone, Debug, PartialEq, Error)]
#[error("{}", self.text(Language::En))]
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
    fn text(&self, language: Language) -> String {
        match self {
            Self::NoEntry => say!(
                language,
                "It has no entry file. Moonlens looks for src/main.lua, scripts/main.lua or main.lua.",
                "其中没有入口文件。Moonlens 会查找 src/main.lua、scripts/main.lua 或 main.lua。"
            ),
            Self::SeveralProjects(one, other) => say!(
                language,
                "It holds several projects, such as \"{one}\" and \"{other}\". Open one of them.",
                "其中有多个项目，例如“{one}”和“{other}”。请打开其中一个。"
            ),
            Self::Compiled(path) => say!(
                language,
                "\"{path}\" is compiled bytecode, and Moonlens needs the Lua source.",
                "“{path}”是编译后的字节码，而 Moonlens 需要 Lua 源码。"
            ),
            Self::Encrypted(path) => say!(
                language,
                "\"{path}\" is encrypted or is not text, and Moonlens needs the Lua source.",
                "“{path}”已加密或不是文本，而 Moonlens 需要 Lua 源码。"
            ),
            Self::Utf16(path) => say!(
                language,
                "\"{path}\" is saved as UTF-16, which Lua cannot read. Save it as UTF-8.",
                "“{path}”以 UTF-16 保存，Lua 无法读取。请另存为 UTF-8。"
            ),
            Self::Unreadable(path, cause) => {
                say!(language, "\"{path}\" cannot be read: {cause}", "无法读取“{path}”：{cause}")
            }
            Self::BadAsset(path, cause) => {
                say!(language, "\"{path}\" cannot be used: {cause}.", "无法使用“{path}”：{cause}。")
            }
            Self::OtherArchive(path) => say!(
                language,
                "\"{path}\" is an archive that Moonlens cannot unpack. Unpack it and open the folder, or make a zip.",
                "Moonlens 无法解开压缩包“{path}”。请先解压再打开文件夹，或者改用 zip。"
            ),
            Self::NotZip => say!(
                language,
                "It is not a zip, or it is cut off or damaged.",
                "它不是 zip，或者已被截断或损坏。"
            ),
            Self::ZipTooLarge => {
                let megabytes = MAX_ZIP_BYTES / MEGABYTE;
                say!(
                    language,
                    "A zip may be {megabytes} MB, and this one is larger. Zip only the scripts and assets.",
                    "zip 最大为 {megabytes} MB，这个超出了。请只压缩脚本和资源。"
                )
            }
            Self::DamagedEntry(path) => {
                say!(language, "\"{path}\" is damaged inside the zip.", "zip 里的“{path}”已损坏。")
            }
            Self::Locked(path) => say!(
                language,
                "\"{path}\" is locked with a password. Unpack the zip and open the folder.",
                "“{path}”设有密码。请解压 zip，再打开文件夹。"
            ),
            Self::UnknownPacking(path) => say!(
                language,
                "\"{path}\" is packed in a way that Moonlens cannot unpack. Unpack the zip and open the folder.",
                "Moonlens 无法解开“{path}”所用的压缩方式。请解压 zip，再打开文件夹。"
            ),
            Self::Manifest(error) => error.text(language),
            Self::Project(error) => error.text(language),
        }
    }
}
