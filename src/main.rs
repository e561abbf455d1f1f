//! The `sheetdoku` command.

mod cli;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    cli::run(cli::Arguments::parse_from(wild::args_os())).into()
}
