// How a recorded copy writes its events to standard error, and how they are read back.

import type { Act } from "../../generated/tools.js";

/** The environment variable that bounds a run. */
export const LIMIT = "Z_MOST_EVENTS";

/** It includes no header, so that it takes none of the learner's names. Nothing is buffered, so a crash loses nothing. */
const SHARED = String.raw`
int z_dprintf(int, const char *, ...) __asm__("dprintf");
char *z_getenv(const char *) __asm__("getenv");
int z_atoi(const char *) __asm__("atoi");
void z_exit(int) __asm__("exit");
#define Z_NONE __builtin_nan("")
static void z_write(const char *kind, const char *name, const char *part, double value) {
  static int events, most;
  if (!most) most = z_atoi(z_getenv("${LIMIT}"));
  if (events > most) return;
  z_dprintf(2, "\036%s\t%s%s\t%.17g\n", kind, name, part, value);
  if (*kind != 'a' && ++events > most) z_exit(0);
}
static void z_number(const char *kind, const char *name, const char *part, double value) {
  if (__builtin_isfinite(value)) z_write(kind, name, part, value);
}
static void z_at(const char *kind, int line) { z_write(kind, "", "", line); }
static void z_return(double *value) { z_write("return", "", "", *value); }
`;

const FOR_C = `
#define Z_AUTO __auto_type
#define Z_IS_NUMBER(v) (__builtin_classify_type(v) == 1 || __builtin_classify_type(v) == 8)
#define z_value(v) __builtin_choose_expr(Z_IS_NUMBER(v), (v), Z_NONE)
#define z_result(v) _Generic((v), _Bool: Z_NONE, default: z_value(v))
#define z_note(kind, name, v) z_number(kind, name, "", z_value(v))
#define Z_FRAME double z_returned __attribute__((cleanup(z_return))) = Z_NONE
#define Z_AT_START(name, ...) __attribute__((constructor)) static void name(void) { __VA_ARGS__ }
`;

/** Of two overloads, the one that takes an `int` wins wherever it compiles. */
const forCpp = (fields: string[]): string => `
#define Z_AUTO auto
template <class T> auto z_value(const T &v, int) -> decltype(double(v * 1.0), double(v)) { return double(v); }
template <class T> double z_value(const T &, ...) { return Z_NONE; }
template <class T> double z_result(const T &v) { return z_value(v, 0); }
static double z_result(bool) { return Z_NONE; }
#define Z_FIELD(f) \\
  template <class T> auto z_field_##f(const T &v, int) -> decltype(z_value(v.f, 0)) { return z_value(v.f, 0); } \\
  template <class T> double z_field_##f(const T &, ...) { return Z_NONE; }
#define Z_NOTE_FIELD(f, part) z_number(kind, name, part, Z_OF(f)(v, 0));
#define Z_OF(f) z_field_##f
${fields.map((field) => `Z_FIELD(${field})`).join("\n")}
template <class T> void z_note(const char *kind, const char *name, const T &v) {
  z_number(kind, name, "", z_value(v, 0));
  ${fields.map((field) => `Z_NOTE_FIELD(${field}, ".${field}")`).join(" ")}
}
struct z_frame { double value = Z_NONE; ~z_frame() { z_return(&value); } };
#define Z_FRAME z_frame z_call; double &z_returned = z_call.value
#define Z_AT_START(name, ...) static int name = [] { __VA_ARGS__ return 0; }();
`;

/** What goes before the copy. A variable with any of `fields` is noted field by field. */
export const prelude = (fields: string[]): string =>
  `#ifdef __cplusplus\nextern "C" {\n#endif${SHARED}#ifdef __cplusplus\n}${forCpp(fields)}#else${FOR_C}#endif\n`;

export const at = (kind: "line" | "test" | "print" | "turn" | "leave", line: number): string =>
  `z_at("${kind}", ${line})`;

export const note = (kind: "set" | "share" | "argument", variable: string): string =>
  `z_note("${kind}", ${JSON.stringify(variable.replace(/\s+/g, " "))}, (${variable}));`;

export const enter = (name: string, line: number): string => `z_write("call", "${name}", "", ${line}); Z_FRAME;`;

export const keepResult = (value: string): string => `z_returned = z_result(${value});`;

export function readEvents(log: string): Act[] {
  const events: object[] = [];
  let parameters: [string, number][] = [];
  for (const written of log.split("\x1e").slice(1)) {
    const [kind = "", name = "", text] = written.split(/[\t\n]/);
    const value = Number(text);
    if (kind === "call") {
      parameters = [];
      events.push({ call: [name, value, parameters] });
    } else if (kind === "argument") parameters.push([name, value]);
    else events.push({ [kind]: name ? [name, value] : Number.isFinite(value) ? value : null });
  }
  return events as Act[];
}
