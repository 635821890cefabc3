//! AES-256 as quick's Mac player has it: each block on its own (ECB), with PKCS #7 padding.

use aes::cipher::{BlockDecrypt, BlockEncrypt, KeyInit};
use aes::{Aes256, Block};

const BLOCK_BYTES: usize = 16;
const KEY_BYTES: usize = 32;

pub fn encrypt(text: &[u8], key: &[u8]) -> Option<Vec<u8>> {
    let padding = BLOCK_BYTES - text.len() % BLOCK_BYTES;
    let mut bytes = text.to_vec();
    bytes.resize(text.len() + padding, padding as u8);

    let cipher = cipher(key);
    for block in bytes.chunks_exact_mut(BLOCK_BYTES) {
        cipher.encrypt_block(Block::from_mut_slice(block));
    }
    Some(bytes)
}

/// The original takes an empty result for a failure too.
pub fn decrypt(text: &[u8], key: &[u8]) -> Option<Vec<u8>> {
    let (mut bytes, cipher) = (text.to_vec(), cipher(key));
    for block in bytes.chunks_exact_mut(BLOCK_BYTES) {
        cipher.decrypt_block(Block::from_mut_slice(block));
    }

    let padding = usize::from(*bytes.last()?);
    if !bytes.len().is_multiple_of(BLOCK_BYTES) || !(1..=BLOCK_BYTES).contains(&padding) {
        return None;
    }
    bytes.truncate(bytes.len() - padding);
    (!bytes.is_empty()).then_some(bytes)
}

/// A key is cut to length, or filled with zeros.
fn cipher(key: &[u8]) -> Aes256 {
    let key: [u8; KEY_BYTES] = std::array::from_fn(|at| key.get(at).copied().unwrap_or(0));
    Aes256::new(&key.into())
}
