//! The XXTEA cipher, framed as cocos2d-x does it: the bytes are padded to little-endian words, one
//! more word holds their number, and the key is cut or padded to 16 bytes.

const DELTA: u32 = 0x9E37_79B9;

pub fn encrypt(text: &[u8], key: &[u8]) -> Option<Vec<u8>> {
    let (mut block, key) = (words(text), words(key));
    block.push(text.len() as u32);
    for round in 1..=round_count(&block) {
        for position in 0..block.len() {
            block[position] = block[position].wrapping_add(mix(&block, position, round, &key));
        }
    }
    Some(bytes(&block))
}

/// Gives nothing when the length that comes out is impossible, which a wrong key nearly ensures.
pub fn decrypt(text: &[u8], key: &[u8]) -> Option<Vec<u8>> {
    let (mut block, key) = (words(text), words(key));
    for round in (1..=round_count(&block)).rev() {
        for position in (0..block.len()).rev() {
            block[position] = block[position].wrapping_sub(mix(&block, position, round, &key));
        }
    }
    let length = block.pop()? as usize;
    (length.div_ceil(4) == block.len()).then(|| bytes(&block)[..length].to_vec())
}

/// A block of one word is left as it is.
fn round_count(block: &[u32]) -> u32 {
    match block.len() as u32 {
        0 | 1 => 0,
        length => 6 + 52 / length,
    }
}

/// What one round adds to the word at `position`. It depends on the two neighbours alone.
fn mix(block: &[u32], position: usize, round: u32, key: &[u32]) -> u32 {
    let before = block[(position + block.len() - 1) % block.len()];
    let after = block[(position + 1) % block.len()];
    let sum = DELTA.wrapping_mul(round);
    let key = key.get((position ^ (sum >> 2) as usize) & 3).unwrap_or(&0);
    let shifted = (before >> 5 ^ after << 2).wrapping_add(after >> 3 ^ before << 4);
    shifted ^ (sum ^ after).wrapping_add(key ^ before)
}

fn words(bytes: &[u8]) -> Vec<u32> {
    let word = |chunk: &[u8]| chunk.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte));
    bytes.chunks(4).map(word).collect()
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}
