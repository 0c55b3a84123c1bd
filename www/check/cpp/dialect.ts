// Rewords a source so that it means to Clang, on 32-bit WebAssembly, what it means to g++ on 64-bit Linux.
// Every line keeps its number.

/** Ends a name that was changed. */
export const MARK = "_z_";

/** A comment, an #include, a string, a character, a number, a run of a type's words, or a name. */
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?\*\/|#\s*include.*|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\.?\d[\w.']*|(?:(?:long|int|signed|unsigned|double|const)\b\s*)+|\w+/g;

/** What takes or gives a `long`, and its twin for `long long`. */
const WIDER = new Map([
  ...["atol", "stol", "stoul", "strtol", "strtoul", "__builtin_clzl", "__builtin_ctzl", "__builtin_popcountl"].map(
    (name) => [name, `${name}l`] as const,
  ),
  ...["labs", "lround", "lrint"].map((name) => [name, `l${name}`] as const),
  ...["LONG_MIN", "LONG_MAX", "ULONG_MAX"].map((name) => [name, name.replace("L", "LL")] as const),
]);

/** Names that even <iostream> takes here, and the headers without which g++ leaves them free. */
const TAKEN: [name: RegExp, header: RegExp][] = [
  [/^count$/, /<(algorithm|bits\/.*)>/],
  [/^[jy][01n]$/, /<(cmath|math\.h|bits\/.*)>/],
  [/^r?index$/, /<(cstring|strings?\.h|bits\/.*)>/],
];

/** Clang refuses an initializer for a variable-length array, so a local array's `= {0}` becomes a memset. */
const ZEROED_ARRAY = /^([ \t]+(?:int|long long|bool|char|ll) +(\w+) *\[[^\]\n]*[a-z][^=;\n]*\]) *= *\{ *0? *,? *\}/gim;

/** With `widensSizes`, the program's own `size_t` has 64 bits. */
export function asOnJudges(source: string, widensSizes: boolean): string {
  const free = TAKEN.filter(([, header]) => !header.test(source));
  const widens = widensSizes && /\bsize_t\b/.test(source);
  const widened = (all: string, start?: string): string =>
    start && (widens || all.endsWith("l")) ? `${start}ll` : all;
  const reworded = source.replace(TOKEN, (token, at: number) => {
    if (token.startsWith('"')) return token.replace(/%%|(%[-+#\d.*]*)[lz](?=[diuoxX])/g, widened);
    if (widens && /^(size_t|SIZE_MAX)$/.test(token)) return token + MARK;
    if (/^(0x[\da-f']+|0b[01']+|[\d']+)u?lu?$/i.test(token)) return token.replace(/l/i, "LL");
    if (/^\w/.test(token) && token.match(/\b(long|double)\b/g)?.join() === "long")
      return token.replace("long", "long long");
    const isMethod = /(\.|->)$/.test(source.slice(at - 2, at)) && source[at + token.length] === "(";
    if (!isMethod && free.some(([name]) => name.test(token))) return token + MARK;
    return WIDER.get(token) ?? token;
  });
  return reworded.replace(ZEROED_ARRAY, `$1, $2_cleared${MARK} = !__builtin_memset($2, 0, sizeof $2)`);
}
