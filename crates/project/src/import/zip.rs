use formats::file_name;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use rawzip::extra_fields::ExtraFieldId;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};

use super::{FileInfo, ImportError, open_folder};
use crate::Project;
use crate::limits::MAX_ZIP_BYTES;

/// Opens the project in a zip. `progress` is as for [`open_folder`].
pub fn open_zip(bytes: &[u8], progress: impl FnMut(usize, usize)) -> Result<Project, ImportError> {
    if bytes.len() > MAX_ZIP_BYTES {
        return Err(ImportError::ZipTooLarge);
    }
    let archive = ZipArchive::from_slice(bytes).map_err(|_| ImportError::NotZip)?;
    let records: Result<Vec<_>, _> = archive.entries().collect();
    let mut records = records.map_err(|_| ImportError::NotZip)?;
    records.retain(|record| !name(record).ends_with(['/', '\\']));
    let entries: Vec<FileInfo> = records
        .iter()
        .map(|record| FileInfo {
            path: name(record),
            size: record.uncompressed_size_hint(),
            is_link: record.mode().is_symlink(),
        })
        .collect();
    open_folder(&entries, |index| unpack(&archive, &records[index]), progress)
}

fn name(record: &ZipFileHeaderRecord) -> String {
    let stored = record.file_path().as_bytes();
    file_name::from_bytes(unicode_path(record, stored).unwrap_or(stored))
}

/// The name in UTF-8, which some tools add. Its checksum shows whether the file was renamed since.
fn unicode_path<'a>(record: &'a ZipFileHeaderRecord, stored: &[u8]) -> Option<&'a [u8]> {
    let mut fields = record.extra_fields();
    let (_, field) = fields.find(|(id, _)| *id == ExtraFieldId::INFO_ZIP_UNICODE_PATH)?;
    let name = field.strip_prefix(&[1])?.strip_prefix(&rawzip::crc32(stored).to_le_bytes())?;
    (!name.is_empty()).then_some(name)
}

/// The limits were checked against the sizes that the zip declares, so no file may outgrow its own.
fn unpack(
    archive: &ZipSliceArchive<&[u8]>,
    record: &ZipFileHeaderRecord,
) -> Result<Vec<u8>, ImportError> {
    if record.flags().is_encrypted() {
        return Err(ImportError::Locked(name(record)));
    }
    let damaged = || ImportError::DamagedEntry(name(record));
    let packed = archive.get_entry(record.wayfinder()).map_err(|_| damaged())?.data();
    let size = record.uncompressed_size_hint() as usize;
    let bytes = match record.compression_method() {
        CompressionMethod::STORE => packed.get(..size).map(<[u8]>::to_vec),
        CompressionMethod::DEFLATE => decompress_to_vec_with_limit(packed, size + 1).ok(),
        _ => return Err(ImportError::UnknownPacking(name(record))),
    };
    bytes
        .filter(|bytes| bytes.len() == size && rawzip::crc32(bytes) == record.crc32())
        .ok_or_else(damaged)
}
