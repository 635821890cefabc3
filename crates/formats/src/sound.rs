//! How long a sound is. The browser decodes it; the engine needs only to know when it ends.

use hound::WavReader;

/// Seconds, for an uncompressed WAV, an Ogg Vorbis or an MP3 file, whatever its name says.
pub fn sound_length(file: &[u8]) -> Option<f32> {
    let seconds = match file.first_chunk()? {
        b"RIFF" => {
            let wav = WavReader::new(file).ok()?;
            f64::from(wav.duration()) / f64::from(wav.spec().sample_rate)
        }
        b"OggS" => vorbis_length(file)?,
        _ => mp3_duration::from_read(&mut &*file).ok()?.as_secs_f64(),
    };
    Some(seconds as f32).filter(|seconds| seconds.is_normal())
}

/// The first page holds only Vorbis's header, with the rate. The last counts the samples.
fn vorbis_length(file: &[u8]) -> Option<f64> {
    const HEADER_AT: usize = 28;
    const RATE_AT: usize = 5;
    /// A page's mark and version. Its flags follow, and then its count.
    const PAGE: &[u8] = b"OggS\0";

    let header = file.get(HEADER_AT..)?.strip_prefix(b"\x01vorbis")?;
    let rate = u32::from_le_bytes(*header.get(RATE_AT..)?.first_chunk()?);
    let last_page = file.windows(PAGE.len()).rposition(|bytes| bytes == PAGE)?;
    let samples = i64::from_le_bytes(*file.get(last_page + PAGE.len() + 1..)?.first_chunk()?);
    (samples > 0).then(|| samples as f64 / f64::from(rate))
}
