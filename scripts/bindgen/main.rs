//! Writes the JavaScript glue for one wasm file: `bindgen INPUT OUT_DIR NAME [--trim]`.
//!
//! It shares the workspace's lock file, so it always matches the crate's wasm-bindgen.
//! `--trim` is for the embed script: see [`trim`] and [`glue`].

mod glue;
mod trim;

use std::fs;
use std::path::Path;

use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir, name, flags @ ..] = &args[..] else {
        return Err("usage: bindgen INPUT OUT_DIR NAME [--trim]".into());
    };
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .encode_into(EncodeInto::Always)
        .omit_default_module_path(true)
        .remove_name_section(std::env::var_os("KEEP_WASM_NAMES").is_none())
        .remove_producers_section(true)
        .generate_output()?;
    if flags != ["--trim"] {
        return Ok(output.emit(out_dir)?);
    }
    let mut script = output.js().to_owned();
    let types = output.ts().unwrap_or_default().to_owned();
    trim::trim(output.wasm_mut());
    glue::shorten_names(output.wasm_mut(), &mut script);
    output.emit(out_dir)?;
    fs::write(Path::new(out_dir).join(format!("{name}.js")), script + glue::START)?;
    fs::write(Path::new(out_dir).join(format!("{name}.d.ts")), types + glue::START_TYPE)?;
    Ok(())
}
