import assert from "node:assert/strict";
import { open, pageTest } from "./support/browser.js";
import { check, enter } from "./support/checking.js";
import { holdToTheRealThing } from "./support/runtimes.js";

const LOOP = "while (n--) z = z * 4 + (r >> n & 1) * 2 + (c >> n & 1);";

/** `before` is on line 2 and `body` on line 5. With no C++ header, these compile quickly. */
const program = (before, body, header = "cstdio") => `#include <${header}>
${before}
int main() {
  int n = 0, r = 0, c = 0, z = 0; scanf("%d %d %d", &n, &r, &c);
  ${body}
  printf("%d\\n", z);
}`;

const CONTEST = `#include <bits/stdc++.h>
#define FOR(i, n) for (register int i = 0; i < (n); i++)
using namespace std;
typedef long long ll;
int main() {
  ios::sync_with_stdio(false); cin.tie(NULL);
  long int n; unsigned long r; long c; // a long "comment
  cin >> n >> r >> c;
  int digits[n] = {0,};
  FOR(i, n) digits[i] = (r >> i & 1) * 2 + (c >> i & 1);
  vector<ll> parts;
  FOR(i, n) parts.push_back(digits[i] * (ll)pow(4, i));
  map<int, long> wide{{0, max(1L << 40, c)}};
  long double z = accumulate(parts.begin(), parts.end(), 0L);
  assert(wide[0] >> 40 == 1 && LONG_MAX > wide[0] && __gcd(4, 6) == 2 && __lg(8) == 3);
  cout << fixed << setprecision(0) << z << endl;
  exit(0);
}`;

const LIBRARY_NAMES = `#include <iostream>
using namespace std;
int count, y1, index;
int main() {
  int n, r, c, &z = count;
  scanf("%d %d %d", &n, &y1, &index);
  r = y1, c = index;
  ${LOOP}
  system("pause");
  printf("%lld\\n", count);
}`;

const OLD_C = `#include <stdio.h>
#include <stdlib.h>
main() {
  long n, r, c;
  unsigned long z = 0, *new = malloc(sizeof z);
  fscanf(fopen("/dev/stdin", "r"), "%ld %ld %ld", &n, &r, &c);
  ${LOOP}
  *new = z << 33;
  printf("%lu\\n", *new / (1UL << 33));
  return 0;
}`;

const WALK = `int seen; void walk(int size, int y, int x, int r, int c, int *z) {
  if (size == 1) { if (y == r && x == c) *z = seen; seen++; return; }
  for (int q = 0; q < 4; q++) walk(size / 2, y + q / 2 * size / 2, x + q % 2 * size / 2, r, c, z);
}`;

holdToTheRealThing("cpp", {
  "a contest template": ["accepted", CONTEST],
  "globals named like the library's": ["accepted", LIBRARY_NAMES],
  "C that is not C++": ["accepted", OLD_C, { isC: true }],
  "C++ with only C's headers": [
    "accepted",
    program("int big[2048][2048]; int &at(int n) { return big[n][n]; }", `${LOOP} z += at(r & 2047)++;`, "stdio.h"),
  ],
  "a walk over every cell": ["slow", program(WALK, "walk(1 << n, 0, 0, r, c, &z);")],
  "a name that <math.h> takes": [
    "compile-error",
    program("int y1;", LOOP, "math.h"),
    { says: /redefinition of 'y1'.*2: int y1/s },
  ],
  "a missing semicolon": ["compile-error", program("", "z = 1"), { says: /expected ';'.*5: z = 1/s }],
  "endless recursion": [
    "crashed",
    program("int f(int n) { return n ? f(n + 2 & 1023) + 1 : 0; }", "z = f(n);"),
    { says: /stack overflow/ },
  ],
  "a call for each row": [
    "unchecked",
    program("volatile int calls; void dive(int k) { if (k) dive(k - 1); calls = k; }", `dive(4 * r); ${LOOP}`),
    { real: "accepted", says: /deeper than a browser/ },
  ],
  "a write through a null pointer": [
    "crashed",
    program("int *volatile digits;", `digits[n] = 0; ${LOOP}`),
    { says: /null pointer/ },
  ],
  "a read from an empty vector": [
    "crashed",
    program("#include <vector>", `std::vector<int> seen; ${LOOP} if (seen[n + 9] == 7) z = 0;`),
    { says: /read from a null pointer or an empty vector/ },
  ],
  "a size_t past 32 bits": [
    "accepted",
    program(
      "#include <cstdint>",
      `${LOOP} std::size_t wide = size_t(z) << 33; printf("%zu", wide >> 33); return SIZE_MAX >> 63 != 1;`,
    ),
  ],
  "a size_t that must be the library's": [
    "accepted",
    program("void twice(size_t &) {}", `${LOOP} auto s = sizeof z; twice(s);`),
  ],
  "division by zero": ["crashed", program("", "z = c / (n / 16);"), { says: /division by zero.*5: z = c/s }],
  "a local file": ["crashed", program("", `if (!fopen("case.txt", "r")) return 1; ${LOOP}`)],
  "the whole grid": [
    "unchecked",
    program("", `static int grid[1 << 15][1 << 15]; ${LOOP} z = grid[r][c] = z;`),
    { real: "accepted", says: /too large/ },
  ],
  "the whole grid, in bytes": [
    "unchecked",
    program("char grid[1 << 15][1 << 15];", `${LOOP} z += grid[r][c]++;`),
    { real: "accepted", says: /512 MB/ },
  ],
  "no main": ["compile-error", "int solve() { return 0; }", { says: /undefined reference to 'main'/ }],
  exceptions: [
    "unchecked",
    program("", `try { ${LOOP} throw z; } catch (int) {}`),
    { real: "accepted", says: /try, catch/ },
  ],
});

pageTest("a device with little memory is told so, and fetches no compiler", async (page) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.5 }));
  const fetched = [];
  page.on("request", (request) => request.url().includes("runtimes/") && fetched.push(request.url()));
  await open(page, "mode=check");
  await enter(page, "cpp", program("", LOOP));
  const { verdict, text } = await check(page);
  assert.deepEqual([verdict, fetched], ["unchecked", []]);
  assert.match(text, /enough free memory/);
});
