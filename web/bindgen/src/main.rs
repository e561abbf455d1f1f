//! `bindgen MODULE FOLDER [PACKED]` writes the JavaScript glue and the TypeScript types of a module,
//! and gzips the module into `PACKED`. Zopfli makes that a few percent smaller than zlib does.
//!
//! wasm-bindgen's tool must have the very version of its library. As a member of this workspace it
//! gets that from the lockfile, and nobody has to install it.

use std::fs::{self, File};
use std::num::NonZero;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder, packed @ ..] = &arguments[..] else {
        bail!("usage: bindgen MODULE FOLDER [PACKED]")
    };
    Bindgen::new()
        .input_path(module)
        .out_name("engine")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    if let [packed] = packed {
        let bound = File::open(Path::new(folder).join("engine_bg.wasm"))?;
        // More rounds gain almost nothing, and each takes seconds.
        let options =
            zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
        let mut bytes = Vec::new();
        zopfli::compress(options, zopfli::Format::Gzip, bound, &mut bytes)?;
        fs::write(packed, bytes)?;
    }
    Ok(())
}
