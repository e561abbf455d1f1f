//! The three ways in which the records of an xls workbook are encrypted.

use md5::{Digest, Md5};
use rc4::{KeyInit, Rc4, StreamCipher};
use sha1::Sha1;

use super::standard::{Header, verify};
use super::{PASSWORD, hash, password};
use crate::read::Error;
use crate::read::excel::Fields;

/// RC4 starts again under a new key after so many bytes of the stream.
const BLOCK: usize = 1024;
/// The two numbers that XOR obfuscation derives from the default password, and stores.
const XOR_KEY: u16 = 0xB359;
const XOR_VERIFIER: u16 = 0x9A0A;

/// What the bytes at each place of an xls stream were mixed with.
pub(in crate::read) enum Keystream {
    /// The obfuscation of Excel 5.
    Xor,
    Rc4 {
        key: Rc4Key,
        /// The last block that was asked for: its number, and its keystream.
        block: Option<(usize, Box<[u8; BLOCK]>)>,
    },
}

/// What the key of each block is derived from.
pub(in crate::read) enum Rc4Key {
    /// As Excel 97 does it.
    Md5(Vec<u8>),
    /// Through CryptoAPI, as Excel 2002 and later do it.
    Sha1 { seed: Vec<u8>, key_bytes: usize },
}

impl Keystream {
    /// Reads the record that tells of the encryption. Before Excel 97 there was only one kind.
    pub fn new(mut fields: Fields, is_old: bool) -> Result<Self, Error> {
        if is_old || fields.u16()? == 0 {
            let is_default = (fields.u16()?, fields.u16()?) == (XOR_KEY, XOR_VERIFIER);
            return if is_default { Ok(Self::Xor) } else { Err(Error::Password) };
        }
        let key = match (fields.u16()?, fields.u16()?) {
            (1, 1) => {
                let salted = [&Md5::digest(password())[..5], fields.bytes(16)?].concat();
                let key = Rc4Key::Md5(Md5::digest(salted.repeat(16))[..5].to_vec());
                verify::<Md5>(&key.apply(0, fields.0.to_vec()))?;
                key
            }
            (2..=4, 2) => {
                let Header { key_bytes, salt, verifier } = Header::read(fields)?;
                let seed = hash::<Sha1>(&salt, &password());
                // A size of 0 stands for the shortest key.
                let key = Rc4Key::Sha1 { seed, key_bytes: key_bytes.clamp(5, 16) };
                verify::<Sha1>(&key.apply(0, verifier))?;
                key
            }
            _ => return Err(Error::Password),
        };
        Ok(Self::Rc4 { key, block: None })
    }

    /// Decrypts `bytes`, which stand at `start` in the stream, in a record of `record_length`.
    pub fn decrypt(&mut self, bytes: &mut [u8], start: usize, record_length: usize) {
        for (byte, place) in bytes.iter_mut().zip(start..) {
            *byte = match self {
                Self::Xor => {
                    let index = (place + record_length) % 16;
                    let letter = PASSWORD.as_bytes().get(index).copied().unwrap_or(0xBB);
                    let mask = letter ^ XOR_KEY.to_le_bytes()[index % 2];
                    byte.rotate_left(3) ^ mask.rotate_left(2)
                }
                Self::Rc4 { key, block } => {
                    let number = place / BLOCK;
                    block.take_if(|(known, _)| *known != number);
                    let next = || (number, Box::new(key.apply(number as u32, [0; BLOCK])));
                    *byte ^ block.get_or_insert_with(next).1[place % BLOCK]
                }
            };
        }
    }
}

impl Rc4Key {
    /// `bytes` mixed with the start of the keystream of a block.
    fn apply<B: AsMut<[u8]>>(&self, block: u32, mut bytes: B) -> B {
        let key = match self {
            Self::Md5(seed) => hash::<Md5>(seed, &block.to_le_bytes()),
            Self::Sha1 { seed, key_bytes } => {
                let mut key = hash::<Sha1>(seed, &block.to_le_bytes());
                key.truncate(*key_bytes);
                // A key of 40 bits, and no other, is padded to 128.
                key.resize(if key.len() == 5 { 16 } else { key.len() }, 0);
                key
            }
        };
        let mut cipher = Rc4::new_from_slice(&key).expect("RC4 takes keys of 5 to 16 bytes");
        cipher.apply_keystream(bytes.as_mut());
        bytes
    }
}
