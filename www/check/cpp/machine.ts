// What the compiler and the worker that runs its programs agree on.

/** In bytes. Judges allow far more than a desktop's 8 MB. */
export const STACK_SIZE = 64 << 20;

/** An address below this is a null pointer's, plus an index. It is the far end of the stack, so nothing lives there. */
export const NULL_REACH = 1 << 20;

/** Clang's checks call these with the place in the source. */
export const FAULTS = {
  __ubsan_handle_missing_return: "A function that should return a value reached its end without a return.",
  __ubsan_handle_divrem_overflow_abort: "Floating point exception: integer division by zero",
};

export const IMPORTS = [...Object.keys(FAULTS), "__null_read", "system"];
