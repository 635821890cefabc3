//! Names that are one slip of the fingers away from a name that is there.

use project::message;

use crate::hints::edit::write;
use crate::hints::hint::Hint;
use crate::hints::scripts::shown;
use crate::hints::site::{Miss, Site};
use crate::model::is_object;
use crate::source::Tokens;

/// How many of a table's keys are compared with a misspelt one.
const MAX_KEYS: usize = 2_000;

/// A slip in a name that the file itself defines.
pub fn misspelt_own_name(site: &Site, miss: &Miss) -> Option<Hint> {
    let (near, tokens) = (near_name(site, miss)?, Tokens::of(&miss.location.chunk));
    let defines_method = |index| {
        tokens.text(index, 0) == "function"
            && tokens.text(index, 3) == near
            && tokens.text(index, 4) == "("
    };
    let is_own = tokens.definition(&near).is_some() || tokens.indices().any(defines_method);
    is_own.then(|| misspelt(site, miss))?
}

pub fn misspelt(site: &Site, miss: &Miss) -> Option<Hint> {
    let (near, key, at) = (near_name(site, miss)?, &miss.key, &miss.location);
    let text = message!(
        "Nothing along the way has {key}, but {near} is there. Names must match exactly, in case too.",
        "一路上都没有 {key}，但是有 {near}。名字必须完全一致，大小写也要相同。",
    );
    let edit = write(at, at.span.end - key.len() as u32, at.span.end, &near);
    Some(Hint::new("misspelt-key", at.clone(), text).with_edits([edit]))
}

/// The name along the way that is nearest to the missed one, and whose value could be used as it was.
fn near_name(site: &Site, miss: &Miss) -> Option<String> {
    let (heap, key, at) = (&site.lua.heap, &miss.key, &miss.location);
    let tables = site.objects.search_order(miss.holder);
    let fields = tables.iter().flat_map(|&table| heap[table].pairs().take(MAX_KEYS));
    let fields = fields.filter_map(|(name, value)| Some((&*heap[name.as_string()?], value)));
    let variables = site.variables().filter(|_| miss.holder_text.is_empty());
    let names = fields.chain(variables.map(|(name, value)| (&**name, value)));
    let ranked = names
        .filter(|&(_, value)| !miss.is_called || value.is_function())
        .filter(|&(_, value)| !miss.is_indexed || is_object(value) || value.as_string().is_some())
        .filter(|&(name, _)| name != key.as_bytes())
        .filter_map(|(name, _)| Some((slips(key.as_bytes(), name)?, name)));
    let near = shown(ranked.min_by_key(|&(slips, _)| slips)?.1);
    // A name that the file assigns somewhere is meant, and has only not been assigned yet.
    let is_assigned = || {
        let tokens = Tokens::of(&at.chunk);
        tokens.indices().any(|index| tokens.has_at(index, &[key, "="]))
    };
    (miss.is_called || !is_assigned()).then_some(near)
}

/// 0 if two names differ only in case, 1 if one slip of the fingers makes one of the other.
fn slips(typed: &[u8], known: &[u8]) -> Option<u8> {
    const MIN_NAME_BYTES: usize = 4;
    if typed.eq_ignore_ascii_case(known) {
        return (typed.len() > 1).then_some(0);
    }
    let same = |(one, other): &(&u8, &u8)| one.eq_ignore_ascii_case(other);
    let head = typed.iter().zip(known).take_while(same).count();
    let (typed_rest, known_rest) = (&typed[head..], &known[head..]);
    let tail = typed_rest.iter().rev().zip(known_rest.iter().rev()).take_while(same).count();
    // Names such as `item1` and `item2`, `posX` and `posY`, or `getTag` and `setTag` are siblings.
    let is_slip =
        match (&typed_rest[..typed_rest.len() - tail], &known_rest[..known_rest.len() - tail]) {
            ([a, b], [c, d]) => a.eq_ignore_ascii_case(d) && b.eq_ignore_ascii_case(c),
            ([a], [b]) => {
                head > 0
                    && a.is_ascii_lowercase()
                    && b.is_ascii_lowercase()
                    && typed.len() > MIN_NAME_BYTES
            }
            ([extra], []) | ([], [extra]) => {
                extra.is_ascii_lowercase()
                    || *extra == b'_'
                    || tail > 0 && extra.is_ascii_uppercase()
            }
            _ => false,
        };
    (is_slip && typed.len().max(known.len()) >= MIN_NAME_BYTES).then_some(1)
}
