// Headers that stand in for GCC's.

import type { Tree } from "@yowasp/clang";
import { MARK } from "./dialect.js";
import { NULL_REACH } from "./machine.js";

const ALWAYS =
  "cassert cctype cfloat cinttypes climits cmath cstdio cstdlib cstring ctime algorithm iostream limits string tuple utility";

/** Each header costs time, so these come only with a word that they may declare. */
const WHEN_NAMED: Record<string, RegExp> = {
  array: /array/,
  bitset: /bitset/,
  chrono: /chrono/,
  complex: /complex|polar/,
  deque: /deque/,
  format: /std::format/,
  fstream: /fstream/,
  functional: /function|greater|less|plus|minus|multiplies|bit_|hash|bind|\bc?ref\b|invoke/,
  iomanip: /set(w|precision|fill|base|iosflags)|quoted/,
  iterator: /iterator|inserter/,
  list: /\blist\b/,
  forward_list: /forward_list/,
  map: /\b(multi)?map\b/,
  memory: /_ptr|make_(unique|shared)/,
  numeric: /accumulate|iota|gcd|lcm|partial_sum|inner_product|adjacent_difference|reduce|_scan|midpoint/,
  optional: /optional|nullopt/,
  queue: /queue/,
  random: /mt19937|random_|_distribution/,
  ranges: /ranges|views/,
  regex: /regex/,
  set: /\b(multi)?set\b/,
  span: /\bspan\b/,
  sstream: /stringstream/,
  stack: /stack/,
  unordered_map: /unordered_(multi)?map/,
  unordered_set: /unordered_(multi)?set/,
  valarray: /valarray/,
  variant: /variant/,
  vector: /vector/,
};

const GNU_EXTRAS = `
namespace std {
template <class T> constexpr T __lg(T n) { return 63 - __builtin_clzll(n); }
template <class T> constexpr T gnu_gcd(T a, T b) { return b ? gnu_gcd<T>(b, a % b) : a; }
}
#define __gcd gnu_gcd
`;

/** On x86-64, "%lld" prints an int rightly. Here it would take its upper half from whatever follows. */
const STDIO = `
#include_next <stdio.h>
#define printf(...) printf(__VA_ARGS__, 0)
`;

const onRead = (bytes: number): string =>
  `void __sanitizer_cov_load${bytes}(void *at) { if ((unsigned long)at < ${NULL_REACH}) __null_read(); }`;

/** Comes before every program. */
const PRELUDE = `
typedef unsigned long long size_t${MARK};
#define SIZE_MAX${MARK} (~0ULL)
#ifdef __cplusplus
namespace std { using ::size_t${MARK}; }
extern "C" {
#endif
void __null_read(void);
${[1, 2, 4, 8, 16].map(onRead).join("\n")}
#ifdef __cplusplus
}
#endif
`;

export function headersFor(source: string): Tree {
  const named = Object.keys(WHEN_NAMED).filter((header) => WHEN_NAMED[header]?.test(source));
  const includes = [...ALWAYS.split(" "), ...named].map((header) => `#include <${header}>\n`);
  return {
    "prelude.h": PRELUDE,
    "stdio.h": STDIO,
    bits: { "stdc++.h": `#pragma once\n${includes.join("")}${GNU_EXTRAS}` },
  };
}
