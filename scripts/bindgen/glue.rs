//! Fits the JavaScript glue to the embed script.

use walrus::{ExportItem, Module};

/// The glue's own loader also handles URLs and responses. Left unused, it isn't bundled.
pub const START: &str = "
export async function start(bytes) {
    const { instance, module } = await WebAssembly.instantiate(bytes, __wbg_get_imports());
    __wbg_finalize_init(instance, module);
}
";

pub const START_TYPE: &str = "export function start(bytes: BufferSource): Promise<void>;\n";

/// Gives imports and exports short names in both `module` and `glue`, and drops unused exports.
pub fn shorten_names(module: &mut Module, glue: &mut String) {
    for (import, short) in module.imports.iter_mut().zip(short_names()) {
        *glue = glue.replace(&format!("{}:", import.name), &format!("{short}:"));
        *glue = glue.replace(&format!("\"{}\":", import.module), "js:");
        (import.module, import.name) = ("js".into(), short);
    }

    let mut exports: Vec<_> = module.exports.iter_mut().collect();
    // Longest first, since one name may be the start of another.
    exports.sort_by_key(|export| std::cmp::Reverse(export.name.len()));
    let mut unused = Vec::new();
    for (export, short) in exports.into_iter().zip(short_names()) {
        let usage = format!("wasm.{}", export.name);
        if !glue.contains(&usage) {
            unused.push(export.id());
        } else if !matches!(export.item, ExportItem::Memory(_)) {
            *glue = glue.replace(&usage, &format!("wasm.{short}"));
            export.name = short;
        }
    }
    for id in unused {
        module.exports.delete(id);
    }
}

/// `A` to `Z`, then `A1` to `Z1`, and so on.
fn short_names() -> impl Iterator<Item = String> {
    let suffixes = std::iter::once(String::new()).chain((1..).map(|round: u32| round.to_string()));
    suffixes.flat_map(|suffix| ('A'..='Z').map(move |letter| format!("{letter}{suffix}")))
}
