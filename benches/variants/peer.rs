//! Running another solver.

use std::io::read_to_string;
use std::process::{Command, Stdio};
use std::str::FromStr;

use wait4::Wait4;

use crate::Result;
use crate::set::Set;

#[derive(Clone)]
pub struct Peer {
    pub name: String,
    /// Split at spaces and run without a shell.
    command: String,
}

impl Peer {
    /// The seconds for the set, or nothing if the peer can't take it. A peer that gives its own times
    /// can leave out its warming up. Otherwise the CPU time of its whole process counts.
    pub fn time(&self, set: &Set) -> Result<Option<f64>> {
        let path = set.path.to_string_lossy();
        let mut words = self.command.split_whitespace().map(|word| word.replace("{in}", &path));
        let (output, cpu) = run(Command::new(words.next().unwrap_or_default()).args(words))?;
        if output.is_empty() {
            return Ok(None);
        }
        set.check(&output, 1)?;
        let own_time = |(line, solution): (&str, &String)| {
            line.split_once(solution)?.1.split_whitespace().next()?.parse::<f64>().ok()
        };
        let own: Option<f64> = output.lines().zip(&set.solutions).map(own_time).sum();
        Ok(own.or(Some(cpu)))
    }
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        match text.split_once('=') {
            Some((name, command)) if command.contains("{in}") => {
                Ok(Self { name: name.into(), command: command.into() })
            }
            _ => Err("give NAME=COMMAND, with {in} for the set"),
        }
    }
}

/// What a command prints, and its CPU seconds.
pub fn run(command: &mut Command) -> Result<(String, f64)> {
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let output = child.stdout.take().map(read_to_string).transpose()?.unwrap_or_default();
    let end = child.wait4()?;
    if !end.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok((output, (end.rusage.utime + end.rusage.stime).as_secs_f64()))
}
