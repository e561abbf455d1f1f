//! A file keeps what it has besides its bytes, and a copy is no more open than its input.

use std::fs;

use crate::support::*;

#[test]
fn in_place_reaches_every_hard_link() {
    let folder = Folder::with("a.xlsx", workbook(PUZZLE));
    fs::hard_link(folder.path("a.xlsx"), folder.path("b.xlsx")).unwrap();
    // The second run makes the file shorter.
    for (command, sheets) in [("explain", 5), ("candidates", 3)] {
        folder.run(&format!("{command} a.xlsx --in-place")).exits(0);
        assert_eq!(folder.book("b.xlsx").names().len(), sheets);
        assert!(folder.get("b.xlsx").last_chunk::<22>().unwrap().starts_with(b"PK\x05\x06"));
        assert_eq!(folder.list(""), ["a.xlsx", "b.xlsx"]);
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown};

    use super::*;

    fn set_mode(folder: &Folder, name: &str, mode: u32) {
        fs::set_permissions(folder.path(name), fs::Permissions::from_mode(mode)).unwrap();
    }

    fn mode(folder: &Folder, name: &str) -> u32 {
        fs::metadata(folder.path(name)).unwrap().mode() & 0o777
    }

    #[test]
    fn a_private_input_gives_private_outputs() {
        let folder = Folder::with("in/a.xlsx", workbook(PUZZLE));
        folder.run("in/a.xlsx").exits(0);
        assert_eq!(mode(&folder, "in/a.solved.xlsx"), mode(&folder, "in/a.xlsx"));
        set_mode(&folder, "in/a.xlsx", 0o400);
        for (command, output) in [
            ("in/a.xlsx", "in/a.solved.xlsx"),
            ("in/a.xlsx -o a.csv", "a.csv"),
            ("batch in", "in-solved/a.solved.xlsx"),
        ] {
            folder.run(command).exits(0);
            assert_eq!(mode(&folder, output), 0o600, "{command}");
        }
    }

    #[test]
    fn a_private_folder_is_mirrored_by_a_private_one() {
        let folder = Folder::with("in/own/deep/a.xlsx", workbook(PUZZLE));
        set_mode(&folder, "in/own", 0o700);
        folder.run("batch in").exits(0);
        assert_eq!(mode(&folder, "in-solved"), mode(&folder, "in"));
        assert_eq!(mode(&folder, "in-solved/own"), 0o700);
        folder.run("batch in/own -o far/out").exits(0);
        assert_eq!([mode(&folder, "far"), mode(&folder, "far/out")], [mode(&folder, "in"), 0o700]);
    }

    #[test]
    #[ignore = "needs root"]
    fn as_root_owner_and_group_are_kept() {
        let folder = Folder::with("a.xlsx", workbook(PUZZLE));
        chown(folder.path("a.xlsx"), Some(1234), Some(5678)).unwrap();
        set_mode(&folder, "a.xlsx", 0o640);
        folder.run("a.xlsx --in-place").exits(0);
        folder.run("a.xlsx").exits(0);
        let [input, copy] =
            ["a.xlsx", "a.solved.xlsx"].map(|it| folder.path(it).metadata().unwrap());
        assert_eq!((input.uid(), input.gid(), copy.gid()), (1234, 5678, 5678));
        assert_eq!([input.mode() & 0o777, copy.mode() & 0o777], [0o640; 2]);
    }

    #[test]
    #[ignore = "needs root"]
    fn as_root_a_run_by_another_user_keeps_the_owner_too() {
        use std::os::unix::process::CommandExt;

        let folder = Folder::with("a.xlsx", workbook(PUZZLE));
        fs::copy(env!("CARGO_BIN_EXE_sheetdoku"), folder.path("program")).unwrap();
        set_mode(&folder, "", 0o777);
        set_mode(&folder, "a.xlsx", 0o660);
        chown(folder.path("a.xlsx"), Some(1234), Some(5678)).unwrap();
        let mut command = std::process::Command::new(folder.path("program"));
        command.arg(folder.path("a.xlsx")).arg("--in-place").uid(4321).gid(5678);
        Run::of(command, "").exits(0);
        assert_eq!(folder.path("a.xlsx").metadata().unwrap().uid(), 1234);
        assert_eq!(folder.book("a.xlsx").grid("Solution"), solution());
        assert_eq!(folder.list(""), ["a.xlsx", "program"]);
    }

    /// An access list as Linux stores it: the owner reads and writes, user 1234 reads, and the
    /// file's group may do nothing although the mode shows the mask in its place.
    fn access_list() -> Vec<u8> {
        const NOBODY: u32 = u32::MAX;
        let entries =
            [(1, 6, NOBODY), (2, 4, 1234), (4, 0, NOBODY), (16, 4, NOBODY), (32, 0, NOBODY)];
        let bytes = |(tag, rights, id): (u32, u32, u32)| [tag | rights << 16, id];
        [2].into_iter()
            .chain(entries.into_iter().flat_map(bytes))
            .flat_map(u32::to_le_bytes)
            .collect()
    }

    #[test]
    #[ignore = "needs a Linux file system with extended attributes and access lists"]
    fn extended_attributes_stay_and_a_copy_gets_the_access_list_and_the_download_mark() {
        let folder = Folder::with("a.xlsm", fixture("puzzle.xlsm"));
        let attributes = [
            ("user.tag", b"red".to_vec(), false),
            ("user.xdg.origin.url", b"https://example.org/a.xlsm".to_vec(), true),
            ("user.DosStream.Zone.Identifier:$DATA", b"[ZoneTransfer]\r\nZoneId=3".to_vec(), true),
            ("system.posix_acl_access", access_list(), true),
        ];
        for (name, value, _) in &attributes {
            xattr::set(folder.path("a.xlsm"), name, value).unwrap();
        }
        assert_eq!(folder.run("a.xlsm --in-place").exits(0).stderr, "");
        assert_eq!(folder.run("a.xlsm").exits(0).stderr, "");
        for (name, value, is_copied) in attributes {
            let get = |file| xattr::get(folder.path(file), name).unwrap();
            assert_eq!(get("a.xlsm").as_ref(), Some(&value), "{name}");
            assert_eq!(get("a.solved.xlsm"), is_copied.then_some(value), "{name}");
        }
    }

    #[test]
    #[ignore = "needs a Linux file system with extended attributes and access lists"]
    fn a_folders_default_access_list_opens_up_no_private_file() {
        let folder = Folder::with("a.xlsx", workbook(PUZZLE));
        set_mode(&folder, "a.xlsx", 0o640);
        xattr::set(folder.path(""), "system.posix_acl_default", &access_list()).unwrap();
        for (command, file) in [("a.xlsx --in-place", "a.xlsx"), ("a.xlsx", "a.solved.xlsx")] {
            folder.run(command).exits(0);
            assert_eq!(xattr::get(folder.path(file), "system.posix_acl_access").unwrap(), None);
        }
    }
}
