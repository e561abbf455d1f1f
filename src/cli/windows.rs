//! What Windows leaves to each program: expanding wildcards, and keeping a window open.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use windows_sys::Win32::System::Console::GetConsoleProcessList;
use windows_sys::Win32::System::Threading::{GetStartupInfoW, STARTF_USESHOWWINDOW, STARTUPINFOW};

use super::terminal;

/// How long the window stays when there is a command or a flag. A scheduled task or a macro may
/// have started that, and then nobody is there to press a key.
const UNATTENDED_WAIT: Duration = Duration::from_secs(30);

/// The files that `argument` matches, or itself if it names a file or matches none.
pub(super) fn expand_wildcards(argument: PathBuf) -> Vec<PathBuf> {
    let is_pattern = |text: &&str| text.contains(['*', '?', '[']) && !argument.exists();
    let Some(pattern) = argument.to_str().filter(is_pattern) else { return vec![argument] };
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let matches = |pattern: &str| {
        let paths: Vec<_> = glob::glob_with(pattern, options).ok()?.flatten().collect();
        Some(paths).filter(|paths| !paths.is_empty())
    };
    // Browsers put brackets in the names of downloads, so they are first taken as they stand.
    let found = matches(&pattern.replace('[', "[[]")).or_else(|| matches(pattern));
    found.unwrap_or_else(|| vec![argument])
}

/// After a double click or a dropped file, the window closes with the program. So where the console
/// is ours alone, this waits for a key.
pub(super) fn wait_for_key() {
    let is_read = io::stdin().is_terminal() && io::stdout().is_terminal();
    if !is_read || !io::stderr().is_terminal() || !is_console_ours_alone() || is_window_hidden() {
        return;
    }
    let has_only_paths = std::env::args_os().skip(1).all(|it| PathBuf::from(it).exists());
    let limit = if has_only_paths { Duration::MAX } else { UNATTENDED_WAIT };
    terminal::say("");
    terminal::say("Press any key to close this window.");
    let (pressed, key) = mpsc::channel();
    thread::spawn(move || pressed.send(console::Term::stderr().read_key().is_ok()));
    let _ = key.recv_timeout(limit);
}

#[expect(unsafe_code, reason = "no crate wraps this call")]
fn is_console_ours_alone() -> bool {
    let mut processes = [0; 2];
    // SAFETY: the call writes no more ids than the length that it is given, which is the array's.
    unsafe { GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 }
}

#[expect(unsafe_code, reason = "no crate wraps this call")]
fn is_window_hidden() -> bool {
    const SW_HIDE: u16 = 0;
    let mut startup = STARTUPINFOW::default();
    // SAFETY: the call fills in the one structure that it is given, and can't fail.
    unsafe { GetStartupInfoW(&raw mut startup) };
    startup.dwFlags & STARTF_USESHOWWINDOW != 0 && startup.wShowWindow == SW_HIDE
}
