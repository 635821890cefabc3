//! How long a sound is. The browser decodes it; the engine needs only to know when it ends.

use std::io::Cursor;

use hound::WavReader;
use symphonia_bundle_mp3::MpaReader;
use symphonia_core::formats::{FormatOptions, FormatReader};
use symphonia_core::io::{MediaSourceStream, MediaSourceStreamOptions};

/// Seconds, for an uncompressed WAV, an Ogg Vorbis or an MP3 file, whatever its name says.
pub fn sound_length(file: &[u8]) -> Option<f32> {
    let (samples, rate) = match file.first_chunk()? {
        b"RIFF" => measure_wav(file)?,
        b"OggS" => measure_vorbis(file)?,
        _ => measure_mp3(file)?,
    };
    Some((samples as f64 / f64::from(rate)) as f32).filter(|seconds| seconds.is_normal())
}

/// How many samples each channel has, and how many of them make a second.
type Measure = (u64, u32);

fn measure_wav(file: &[u8]) -> Option<Measure> {
    let wav = WavReader::new(file).ok()?;
    Some((wav.duration().into(), wav.spec().sample_rate))
}

/// The first page holds only Vorbis's header, with the rate. The last counts the samples.
fn measure_vorbis(file: &[u8]) -> Option<Measure> {
    const HEADER_AT: usize = 28;
    const RATE_AT: usize = 5;
    /// A page's mark and version. Its flags follow, and then its count.
    const PAGE: &[u8] = b"OggS\0";

    let header = file.get(HEADER_AT..)?.strip_prefix(b"\x01vorbis")?;
    let rate = u32::from_le_bytes(*header.get(RATE_AT..)?.first_chunk()?);
    let last_page = file.windows(PAGE.len()).rposition(|bytes| bytes == PAGE)?;
    let samples = i64::from_le_bytes(*file.get(last_page + PAGE.len() + 1..)?.first_chunk()?);
    Some((samples.try_into().ok()?, rate))
}

/// Counts every frame, since a guess from the bit rate can be seconds out. Decoders drop the
/// silence that the encoder says it has added at each end.
fn measure_mp3(file: &[u8]) -> Option<Measure> {
    let frames = Box::new(Cursor::new(mp3_frames(file)?));
    let stream = MediaSourceStream::new(frames, MediaSourceStreamOptions::default());
    let mut reader = MpaReader::try_new(stream, FormatOptions::default()).ok()?;
    let track = reader.tracks().first()?;
    let rate = track.codec_params.as_ref()?.audio()?.sample_rate?;
    let silence = track.delay.unwrap_or(0) + track.padding.unwrap_or(0);
    // Whatever symphonia's documentation says, a packet's duration includes that silence.
    let packets = std::iter::from_fn(|| reader.next_packet().ok()?);
    let samples: u64 = packets.map(|packet| packet.dur.get()).sum();
    Some((samples.saturating_sub(silence.into()), rate))
}

/// What follows an MP3's ID3 tag. Any other file gives nothing, because the reader searches for
/// frames, and would find some by chance.
fn mp3_frames(file: &[u8]) -> Option<&[u8]> {
    const SIZE_AT: usize = 6;
    /// The bits of a frame's second byte that are always set, and those that give its layer.
    const SYNC: u8 = 0xe0;
    const LAYER: u8 = 0x06;

    if file.starts_with(b"ID3") {
        let (size, rest) = file.get(SIZE_AT..)?.split_first_chunk::<4>()?;
        let size = size.iter().fold(0, |size, digit| (size << 7) | usize::from(digit & 0x7f));
        return rest.get(size..);
    }
    let frames = &file[file.iter().position(|&byte| byte != 0)?..];
    matches!(*frames, [0xff, bits, ..] if bits & SYNC == SYNC && bits & LAYER != 0)
        .then_some(frames)
}
