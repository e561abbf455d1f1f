//! Excel's default password. The fixtures' README tells which programs encrypted the files.

use super::*;

fn with_info(file: &[u8], edit: impl Fn(Vec<u8>) -> Vec<u8>) -> Vec<u8> {
    let info = edit(stream(file, "EncryptionInfo"));
    compound(&[("EncryptionInfo", &info), ("EncryptedPackage", &stream(file, "EncryptedPackage"))])
}

fn with_xml(file: &[u8], old: &str, new: &str) -> Vec<u8> {
    with_info(file, |info| {
        let xml = str::from_utf8(&info[8..]).unwrap();
        assert!(xml.contains(old));
        [&info[..8], xml.replace(old, new).as_bytes()].concat()
    })
}

#[test]
fn every_kind_of_encryption_opens_with_the_default_password() {
    let xls = ["xor.xls", "rc4.xls", "cryptoapi-40.xls", "cryptoapi-128.xls"];
    for name in xls.into_iter().chain(["standard.xlsx", "agile.xlsm", "agile.xlsb"]) {
        assert_eq!(cells(&fixture(&format!("encrypted/{name}"))), Ok(puzzle_cells()), "{name}");
    }
    assert_eq!(*decrypt(&fixture("encrypted/agile.xlsm")).unwrap(), fixture("puzzle.xlsm"));
}

#[test]
fn any_other_password_is_refused() {
    for name in ["secret.xls", "secret.xlsx"] {
        assert_eq!(cells(&fixture(&format!("encrypted/{name}"))), Err(Error::Password), "{name}");
    }
    // Another salt, verifier or count of rounds makes the key of another password.
    let agile = with_xml(&fixture("encrypted/agile.xlsm"), "\"100000\"", "\"10\"");
    assert_eq!(cells(&agile), Err(Error::Password));
    for name in ["xor.xls", "cryptoapi-128.xls"] {
        let mut records = stream(&fixture(&format!("encrypted/{name}")), "Workbook");
        // The second record tells of the encryption, and ends in the verifier.
        let end = 24 + usize::from(records[22]);
        records[end - 1] ^= 1;
        assert_eq!(cells(&compound(&[("Workbook", &records)])), Err(Error::Password), "{name}");
    }
}

#[test]
fn a_file_cannot_ask_for_endless_work() {
    let file = fixture("encrypted/agile.xlsm");
    for (old, new) in [("\"100000\"", "\"4000000000\""), ("\"256\"", "\"4000000000\"")] {
        assert_eq!(cells(&with_xml(&file, old, new)), Err(Error::Password));
    }
}

#[test]
fn an_encrypted_file_that_is_cut_short_is_damaged() {
    let file = fixture("encrypted/standard.xlsx");
    let (info, package) = (stream(&file, "EncryptionInfo"), stream(&file, "EncryptedPackage"));
    for end in [0, 5, 8, package.len() / 2] {
        let cut = compound(&[("EncryptionInfo", &info), ("EncryptedPackage", &package[..end])]);
        assert!(matches!(cells(&cut), Err(Error::Damaged(_))), "{end}");
    }
    for end in (0..info.len()).step_by(20) {
        assert!(cells(&with_info(&file, |info| info[..end].to_vec())).is_err(), "{end}");
    }
}
