//! How large a project and a link may be.

pub const MEGABYTE: usize = 1 << 20;

/// All of a project's files together, unpacked.
pub const MAX_PROJECT_BYTES: usize = 200 * MEGABYTE;

pub const MAX_PROJECT_FILES: usize = 10_000;

/// Everything that a link holds, unpacked.
pub const MAX_LINK_BYTES: usize = 4 * MEGABYTE;

/// Each side of a design resolution, in points.
pub const MAX_STAGE_SIDE: u32 = 8_192;

/// A zip as it comes, with the native sources and builds that we leave out.
pub const MAX_ZIP_BYTES: usize = 1024 * MEGABYTE;
