//! Writes the JavaScript glue for one wasm file: `bindgen INPUT OUT_DIR NAME [--trim]`.
//!
//! It shares the workspace's lock file, so it always matches the crate's wasm-bindgen.

mod trim;

use wasm_bindgen_cli_support::Bindgen;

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
        .omit_default_module_path(true)
        .remove_name_section(std::env::var_os("KEEP_WASM_NAMES").is_none())
        .remove_producers_section(true)
        .generate_output()?;
    if flags == ["--trim"] {
        trim::trim(output.wasm_mut());
    }
    output.emit(out_dir)?;
    Ok(())
}
