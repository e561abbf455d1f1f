//! Agile encryption, which Excel writes since 2010: XML names the hash and the size of the AES key.
//!
//! The password's key unlocks a second key, under which the archive is encrypted. The file's HMAC
//! is not checked: the archive's own checksums show damage, and a known password proves no origin.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_xml::events::BytesStart;
use sha1::Sha1;
use sha2::{Digest, Sha256, Sha384, Sha512};

use super::{decrypt_aes, hash, stretch};
use crate::read::xml::{attribute, elements};
use crate::read::{Damage, Error};

/// Ten times what Excel asks for, and about a second's work. A file that asks for more is taken to
/// have a password of its own.
const MOST_ROUNDS: u32 = 1_000_000;
/// The archive is encrypted in segments of so many bytes.
const SEGMENT: usize = 4096;
const BLOCK: usize = 16;

/// Each encrypted attribute, and the constant that is hashed into its key.
const VERIFIER: (&str, u64) = ("encryptedVerifierHashInput", 0xFEA7_D276_3B4B_9E79);
const VERIFIER_HASH: (&str, u64) = ("encryptedVerifierHashValue", 0xD7AA_0F6D_3061_344E);
const KEY: (&str, u64) = ("encryptedKeyValue", 0x146E_0BE7_ABAC_D0D6);

/// How one thing is encrypted: the archive, or its key.
struct Scheme {
    salt: Vec<u8>,
    key_bytes: usize,
    hash: fn(&[u8], &[u8]) -> Vec<u8>,
    stretch: fn(&[u8], u32) -> Vec<u8>,
}

impl Scheme {
    fn read(element: &BytesStart) -> Result<Self, Error> {
        fn with<D: Digest>(salt: Vec<u8>, key_bytes: usize) -> Scheme {
            Scheme { salt, key_bytes, hash: hash::<D>, stretch: stretch::<D> }
        }
        let text = |name| attribute::<String>(element, name).unwrap_or_default();
        let (salt, key_bits) = (binary(element, "saltValue")?, attribute(element, "keyBits"));
        let (Some(key_bits @ (128 | 192 | 256)), "AES", "ChainingModeCBC") =
            (key_bits, &*text("cipherAlgorithm"), &*text("cipherChaining"))
        else {
            return Err(Error::Password);
        };
        let scheme = match &*text("hashAlgorithm") {
            "SHA1" | "SHA-1" => with::<Sha1>,
            "SHA256" => with::<Sha256>,
            "SHA384" => with::<Sha384>,
            "SHA512" => with::<Sha512>,
            _ => return Err(Error::Password),
        };
        Ok(scheme(salt, key_bits / 8))
    }
}

/// An attribute in base64. None is longer than a few blocks in a sound file.
fn binary(element: &BytesStart, name: &str) -> Result<Vec<u8>, Error> {
    let text = attribute::<String>(element, name).filter(|text| text.len() <= 1024);
    STANDARD.decode(text.ok_or(Damage::Structure)?).map_err(Error::damaged)
}

/// `bytes` cut or padded to `length`.
fn fit(mut bytes: Vec<u8>, length: usize) -> Vec<u8> {
    bytes.resize(length, 0x36);
    bytes
}

pub(super) fn decrypt(info: &[u8], package: &mut [u8]) -> Result<(), Error> {
    let xml = String::from_utf8_lossy(info);
    let scheme = Scheme::read(&elements(&xml, "keyData").next().ok_or(Damage::Structure)?)?;
    // A key that is locked by a certificate has no count of rounds.
    let (locked_key, rounds) = elements(&xml, "encryptedKey")
        .find_map(|element| attribute(&element, "spinCount").map(|rounds| (element, rounds)))
        .filter(|&(_, rounds)| rounds <= MOST_ROUNDS)
        .ok_or(Error::Password)?;
    let key = fit(unlock(&locked_key, rounds)?, scheme.key_bytes);
    for (segment, number) in package.chunks_mut(SEGMENT).zip(0_u32..) {
        let iv = fit((scheme.hash)(&scheme.salt, &number.to_le_bytes()), BLOCK);
        decrypt_aes(&key, Some(&iv), segment)?;
    }
    Ok(())
}

/// The archive's key, if the default password is the right one.
fn unlock(element: &BytesStart, rounds: u32) -> Result<Vec<u8>, Error> {
    let Scheme { salt, key_bytes, hash, stretch } = Scheme::read(element)?;
    let (stretched, iv) = (stretch(&salt, rounds), fit(salt.clone(), BLOCK));
    let decrypted = |(name, constant): (&str, u64)| {
        let mut bytes = binary(element, name)?;
        let key = fit(hash(&stretched, &constant.to_be_bytes()), key_bytes);
        decrypt_aes(&key, Some(&iv), &mut bytes).map(|()| bytes)
    };
    let expected = hash(&fit(decrypted(VERIFIER)?, salt.len()), &[]);
    if decrypted(VERIFIER_HASH)?.starts_with(&expected) {
        decrypted(KEY)
    } else {
        Err(Error::Password)
    }
}
