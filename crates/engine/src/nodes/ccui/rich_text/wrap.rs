//! Where a rich text breaks a line.
//!
//! The original guesses from the width of the whole how much fits, and then corrects its guess a
//! word at a time. Going forwards it breaks before a space, and going backwards after one, so
//! which line gets the space depends on the guess.

use crate::EngineError;

/// What is left of a line.
#[derive(Clone, Copy)]
pub(super) struct Room {
    pub width: f32,
    /// Whether the line is empty, so that what does not fit would not fit on the next either.
    pub is_fresh: bool,
}

/// How many of `letters` go on this line. `width_of` measures the first so many.
pub(super) fn fitting(
    letters: &[char],
    room: Room,
    breaks_inside_words: bool,
    width_of: &mut impl FnMut(usize) -> Result<f32, EngineError>,
) -> Result<usize, EngineError> {
    let (length, whole) = (letters.len(), width_of(letters.len())?);
    if whole <= room.width {
        return Ok(length);
    }
    let guess = ((room.width / whole * length as f32) as usize).min(length);
    let is_gap = |index: &usize| breaks_inside_words || !letters[*index].is_ascii_alphanumeric();
    let after = |index: usize| (index + 1..length).find(is_gap).unwrap_or(length);
    let before = |index: usize| (0..index.saturating_sub(1)).rfind(is_gap).map(|gap| gap + 1);

    let mut count = after(guess);
    if width_of(count)? <= room.width {
        while count < length && width_of(after(count))? <= room.width {
            count = after(count);
        }
        return Ok(count);
    }
    while let Some(fewer) = before(count) {
        count = fewer;
        if width_of(count)? <= room.width {
            return Ok(count);
        }
    }
    Ok(if room.is_fresh { count } else { 0 })
}
