//! Workbooks that are encrypted with Excel's default password, as MS-OFFCRYPTO describes them.
//!
//! Excel encrypts a workbook whose structure is protected with a password that everyone knows, and
//! tries that one before it asks. No other is tried here.
//!
//! An encrypted xlsx, xlsm or xlsb is a compound file that holds the whole zip archive, which
//! [`decrypt`] gives back. An xls is decrypted record by record with a [`Keystream`].

mod agile;
mod keystream;
mod standard;

use std::borrow::Cow;

use aes::cipher::{Array, BlockCipherDecrypt, BlockModeDecrypt, InnerIvInit, KeyInit, consts::U16};
use sha2::Digest;

use super::excel::{Compound, Fields};
use super::{Damage, Error, MAX_FILE};
pub(super) use keystream::Keystream;

const PASSWORD: &str = "VelvetSweatshop";

/// The stream that holds the encrypted archive.
pub(super) const PACKAGE: &str = "EncryptedPackage";
/// The stream that tells how it is encrypted.
const INFO: &str = "EncryptionInfo";

/// The archive inside an encrypted xlsx, xlsm or xlsb. Any other file is borrowed as it is.
pub(crate) fn decrypt(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Error> {
    if !Compound::is_one(bytes) || bytes.len() as u64 > MAX_FILE {
        return Ok(bytes.into());
    }
    let mut file = Compound::open(bytes)?;
    let Some(mut package) = file.stream(PACKAGE)? else { return Ok(bytes.into()) };
    let info = file.stream(INFO)?.ok_or(Error::Password)?;
    let (size, encrypted) = package.split_first_chunk_mut().ok_or(Damage::EndsEarly)?;
    let size = usize::try_from(u64::from_le_bytes(*size)).unwrap_or(usize::MAX);
    let mut info = Fields(&info);
    match (info.u16()?, info.u16()?) {
        (2..=4, 2) => standard::decrypt(info, encrypted)?,
        (4, 4) => agile::decrypt(info.skip(4)?.0, encrypted)?,
        _ => return Err(Error::Password),
    }
    Ok(encrypted.get(..size).ok_or(Damage::EndsEarly)?.to_vec().into())
}

/// The password in UTF-16, as it is hashed.
fn password() -> Vec<u8> {
    PASSWORD.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// The hash of two runs of bytes, one after the other.
fn hash<D: Digest>(first: &[u8], second: &[u8]) -> Vec<u8> {
    D::new().chain_update(first).chain_update(second).finalize().to_vec()
}

/// The salted password, hashed so many more times to slow down those who guess.
fn stretch<D: Digest>(salt: &[u8], rounds: u32) -> Vec<u8> {
    let first = D::new().chain_update(salt).chain_update(password()).finalize();
    let again =
        |hash, round: u32| D::new_with_prefix(round.to_le_bytes()).chain_update(hash).finalize();
    (0..rounds).fold(first, again).to_vec()
}

/// Decrypts the whole blocks of `data` with AES: chained from `iv`, or each alone without one.
fn decrypt_aes(key: &[u8], iv: Option<&[u8]>, data: &mut [u8]) -> Result<(), Error> {
    fn with<C>(key: &[u8], iv: Option<&[u8]>, data: &mut [u8]) -> Option<()>
    where
        C: KeyInit + BlockCipherDecrypt<BlockSize = U16>,
    {
        let (cipher, blocks) = (C::new_from_slice(key).ok()?, Array::slice_as_chunks_mut(data).0);
        match iv {
            Some(iv) => {
                cbc::Decryptor::inner_iv_slice_init(cipher, iv).ok()?.decrypt_blocks(blocks)
            }
            None => cipher.decrypt_blocks(blocks),
        }
        Some(())
    }
    match key.len() {
        16 => with::<aes::Aes128Dec>(key, iv, data),
        24 => with::<aes::Aes192Dec>(key, iv, data),
        _ => with::<aes::Aes256Dec>(key, iv, data),
    }
    .ok_or(Error::Password)
}
