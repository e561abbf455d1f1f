//! Standard encryption, which Excel 2007 writes: AES under a key from SHA-1.

use sha1::{Digest, Sha1};

use super::{decrypt_aes, hash, stretch};
use crate::read::Error;
use crate::read::excel::Fields;

const ROUNDS: u32 = 50_000;

/// How a file is encrypted. An xls that is encrypted through CryptoAPI has the same header.
pub(super) struct Header {
    pub key_bytes: usize,
    pub salt: [u8; 16],
    /// Sixteen random bytes and then their hash, encrypted. They agree only under the right key.
    pub verifier: Vec<u8>,
}

impl Header {
    /// Reads the fields that follow the version.
    pub(super) fn read(mut fields: Fields) -> Result<Self, Error> {
        let length = fields.skip(4)?.u32()? as usize;
        let key_bits = Fields(fields.bytes(length)?).skip(16)?.u32()?;
        let salt = fields.skip(4)?.array()?;
        let verifier = [fields.bytes(16)?, fields.skip(4)?.0].concat();
        Ok(Self { key_bytes: key_bits as usize / 8, salt, verifier })
    }
}

/// Checks that a decrypted verifier holds the hash of its first sixteen bytes.
pub(super) fn verify<D: Digest>(verifier: &[u8]) -> Result<(), Error> {
    match verifier.split_at_checked(16) {
        Some((random, hash)) if hash.starts_with(&D::digest(random)) => Ok(()),
        _ => Err(Error::Password),
    }
}

pub(super) fn decrypt(info: Fields, package: &mut [u8]) -> Result<(), Error> {
    let Header { key_bytes, salt, mut verifier } = Header::read(info)?;
    let seed = hash::<Sha1>(&stretch::<Sha1>(&salt, ROUNDS), &[0; 4]);
    // The key may be longer than one hash, so two are made, from the two paddings of an HMAC.
    let half = |padding: u8| {
        let mut block = [padding; 64];
        block.iter_mut().zip(&seed).for_each(|(byte, seed)| *byte ^= seed);
        Sha1::digest(block)
    };
    let key = [half(0x36), half(0x5C)].concat();
    let key = key.get(..key_bytes).ok_or(Error::Password)?;
    decrypt_aes(key, None, &mut verifier)?;
    verify::<Sha1>(&verifier)?;
    decrypt_aes(key, None, package)
}
