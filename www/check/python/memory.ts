// The interpreter keeps all its state in one block of memory, so a copy of that is a process to go back to.

/** The parts of Pyodide's Emscripten module that are used here. */
export interface Core {
  memory: WebAssembly.Memory;
  HEAPU8: Uint8Array;
  stackSave(): number;
  stackRestore(pointer: number): void;
  stringToNewUTF8(text: string): number;
  _sbrk(change: number): number;
  _emscripten_stack_get_end(): number;
  _PyRun_SimpleString(code: number): number;
}

const PAGE = 2 ** 16;

/** Returns what puts the memory back. The unused stack, which is 10 MB, is left out. */
export function snapshot(core: Core): () => void {
  const stack = core.stackSave();
  const statics = core.HEAPU8.slice(0, core._emscripten_stack_get_end());
  const heap = core.HEAPU8.slice(stack, core._sbrk(0));
  return () => {
    core.HEAPU8.set(statics);
    core.HEAPU8.set(heap, stack);
    core.stackRestore(stack);
  };
}

/** Past `bytes`, Python raises MemoryError. */
export function limitMemory({ memory }: Core, bytes: number): void {
  const grow = memory.grow.bind(memory);
  memory.grow = (pages: number) => {
    if (memory.buffer.byteLength + pages * PAGE > bytes) throw new RangeError("out of memory");
    return grow(pages);
  };
}
