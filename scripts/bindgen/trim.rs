//! Takes out of a module what only describes a failure, and what nothing calls.
//!
//! A panic still traps, but says nothing. Stable Rust has no flag for this.

use walrus::ir::{Instr, InstrSeqId, Value, Visitor, dfs_in_order};
use walrus::{ConstExpr, DataKind, LocalFunction, Module};

/// Only the function table keeps these: Rust closures for JavaScript to call, and a panic's text.
const NEVER_CALLED: [&str; 3] =
    ["wasm_bindgen::convert::closures::", "js_sys::futures::", "::PanicPayload>::"];

/// The standard library's, which stay in the data after the code that printed them has gone.
const PANIC_TEXTS: [&str; 15] = [
    "a Display implementation returned an error unexpectedly",
    "a formatting trait implementation returned an error when the underlying stream did not",
    "argument of integer logarithm must be positive",
    "attempt to calculate the remainder with a divisor of zero",
    "attempt to divide by zero",
    "attempt to join into collection with len > usize::MAX",
    "capacity overflow",
    "closure invoked recursively or after being dropped",
    "copy_from_slice: source slice length",
    "does not match destination slice length",
    "internal error: entered unreachable code",
    "RefCell already borrowed",
    "RefCell already mutably borrowed",
    "removal index (is",
    "Tried to shrink to a larger capacity",
];

pub fn trim(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        let is_unused = NEVER_CALLED.iter().any(|part| name.contains(part));
        if let walrus::FunctionKind::Local(function) = &mut function.kind
            && (is_unused || never_returns(function))
        {
            let mut body = function.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
    erase_panic_data(module);
}

/// Whether every path through `function` ends in a panic or a throw.
fn never_returns(function: &LocalFunction) -> bool {
    struct Exits {
        body: InstrSeqId,
        found: bool,
    }

    impl Visitor<'_> for Exits {
        fn visit_instr(&mut self, instruction: &Instr, _: &walrus::InstrLocId) {
            self.found |= match instruction {
                Instr::Return(_) | Instr::ReturnCall(_) | Instr::ReturnCallIndirect(_) => true,
                Instr::Br(branch) => branch.block == self.body,
                Instr::BrIf(branch) => branch.block == self.body,
                Instr::BrTable(table) => {
                    table.default == self.body || table.blocks.contains(&self.body)
                }
                _ => false,
            };
        }
    }

    let body = function.entry_block();
    let mut exits = Exits { body, found: false };
    dfs_in_order(&mut exits, function, body);
    !exits.found && matches!(function.block(body).last(), Some((Instr::Unreachable(_), _)))
}

/// Zeroes each known text, and each `core::panic::Location` with its path. A location is four words:
/// the address and length of a path that ends in `.rs` and a NUL, then a line and a column.
fn erase_panic_data(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind
        else {
            continue;
        };
        let bytes = segment.value.clone();
        for text in PANIC_TEXTS.map(str::as_bytes) {
            for at in (0..bytes.len()).filter(|&at| bytes[at..].starts_with(text)) {
                segment.value[at..at + text.len()].fill(0);
            }
        }
        let word = |at: usize| u32::from_le_bytes([0, 1, 2, 3].map(|i| bytes[at + i])) as usize;
        for at in (0..bytes.len().saturating_sub(15)).step_by(4) {
            let Some(start) = word(at).checked_sub(base as usize) else { continue };
            let path = start..start + word(at + 4) + 1;
            if bytes.get(path.clone()).is_some_and(|path| path.ends_with(b".rs\0")) {
                segment.value[path].fill(0);
                segment.value[at..at + 16].fill(0);
            }
        }
    }
}
