//! Breaking a line that is too long. Latin text breaks after spaces, and Chinese between any two
//! characters, but never so that a line starts with closing punctuation or ends with opening.

use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use super::Metrics;

const OPENING: &str = "([{（［｛〈《「『【〔‘“";
const CLOSING: &str = "!%),.:;?]}！％），．：；？］｝、。〉》」』】〕’”…～";

/// The parts of `line` that fit in `limit`, without the spaces at which it broke. `anywhere` lets
/// it break inside words, as it always may in a word that is longer than a whole line.
pub(super) fn wrap(
    line: &str,
    limit: f32,
    anywhere: bool,
    &Metrics { width, reach, .. }: &Metrics,
) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let (mut start, mut end, mut used) = (0, 0, 0.0);
    let fits = |word: &str| reach(word.trim_end()) <= limit;
    let words = words(line, anywhere).flat_map(|word| words(word, anywhere || !fits(word)));
    for word in words {
        let blank = word.trim_end().is_empty();
        if end > start && !blank && used + reach(word.trim_end()) > limit {
            parts.push(start..start + line[start..end].trim_end().len());
            (start, used) = (end, 0.0);
        }
        used += width(word);
        end += word.len();
    }
    parts.push(start..end);
    parts
}

/// The pieces between which a line may break, each with the spaces that follow it.
fn words(mut rest: &str, anywhere: bool) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
        let end = pairs.find(|&(before, (_, after))| may_break(before, after, anywhere));
        let (word, after) = rest.split_at(end.map_or(rest.len(), |(_, (index, _))| index));
        rest = after;
        (!word.is_empty()).then_some(word)
    })
}

fn may_break(before: char, after: char, anywhere: bool) -> bool {
    const JOINER: char = '\u{200d}';
    if is_space(after) || after.width() == Some(0) || before == JOINER {
        return false;
    }
    let wide = before.width() == Some(2) || after.width() == Some(2);
    anywhere || is_space(before) || wide && !OPENING.contains(before) && !CLOSING.contains(after)
}

fn is_space(letter: char) -> bool {
    letter.is_whitespace() && letter != '\u{a0}'
}

#[cfg(test)]
mod tests {
    use unicode_width::UnicodeWidthStr;

    fn wrapped(line: &str, columns: u8, anywhere: bool) -> Vec<&str> {
        let width = &|text: &str| text.width() as f32;
        let font =
            super::Metrics { line_height: 1.0, width, reach: width, keeps_every_line: false };
        let parts = super::wrap(line, columns.into(), anywhere, &font);
        parts.into_iter().map(|part| &line[part]).collect()
    }

    #[test]
    fn latin_text_breaks_at_spaces_which_take_no_room_there() {
        assert_eq!(wrapped("one two  three", 7, false), ["one two", "three"]);
        assert_eq!(wrapped("one two", 5, true), ["one t", "wo"]);
    }

    #[test]
    fn chinese_breaks_anywhere_but_keeps_punctuation_with_its_text() {
        assert_eq!(wrapped("你好世界", 6, false), ["你好世", "界"]);
        assert_eq!(wrapped("你好世，界", 6, false), ["你好", "世，界"]);
        assert_eq!(wrapped("你好《界》", 6, false), ["你好", "《界》"]);
        assert_eq!(wrapped("你好Lua", 6, false), ["你好", "Lua"]);
    }

    #[test]
    fn a_word_longer_than_a_line_is_cut() {
        assert_eq!(wrapped("metatable", 4, false), ["meta", "tabl", "e"]);
        assert_eq!(wrapped("你好", 1, false), ["你", "好"]);
        assert_eq!(wrapped("", 1, false), [""]);
    }
}
