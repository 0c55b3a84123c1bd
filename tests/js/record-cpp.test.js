import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { open, pageTest } from "./support/browser.js";
import { check, enter, recordInPage } from "./support/checking.js";
import { oracle } from "./support/oracle.js";
import { record } from "./support/record-cpp.js";

const WORDS = {
  call: ([name, line, given]) => `${name}@${line}(${given.map((pair) => pair.join("="))})`,
  return: (value) => `→${value ?? ""}`,
  line: (line) => `${line}:`,
  test: (line) => `${line}?`,
  print: (line) => `${line}!`,
  set: ([name, value]) => `${name}=${value}`,
  share: ([name, value]) => `^${name}=${value}`,
  turn: (line) => `turn${line}`,
  leave: (line) => `leave${line}`,
};

const told = ({ events }) => events.flatMap(Object.entries).map(([kind, data]) => WORDS[kind](data));

/** By name: the source, what it prints for "1 0 1", and its events, worked out by hand. */
const PROGRAMS = {
  "a recursion that returns": [
    `#include <cstdio>
#define ll long long
bool isLeaf(int n) { return n == 0; }
ll z(int n, int r, int c) {
  if (isLeaf(n)) return 0;
  ll half = 1 << (n - 1), unset;
  return half * half * (r / half * 2 + c / half) +
    z(n - 1, r % half, c % half);
}
int main() {
  int n, r, c;
  scanf("%d %d %d", &n, &r, &c);
  printf("%lld", z(n, r, c));
  return 0;
}`,
    "1",
    `main@10() 11: 12: n=1 r=0 c=1 13! z@4(n=1,r=0,c=1) 5? isLeaf@3(n=1) 3: → 6: half=1 7: 8:
     z@4(n=0,r=0,c=0) 5? isLeaf@3(n=0) 3: → 5: →0 →1 14: →0`,
  ],
  "globals, a reference and an exit": [
    `#include <iostream>
int N, R, C;
void walk(int x, int &seen) {
  if (x == C) { std::cout << seen; exit(0); }
  else if (x > C) return;
  else seen++;
}
int main() {
  std::cin >> N >> R >> C;
  int seen = 0;
  for (int x = 0; x < 2; ++x) walk(x, seen);
}`,
    "1",
    `2: ^N=0 ^R=0 ^C=0 main@8() 9: ^N=1 ^R=0 ^C=1 10: seen=0 11: x=0 turn11 11: walk@3(x=0,seen=0) 4? 5? 6: ^seen=1 →
     11: x=1 turn11 11: walk@3(x=1,seen=1) 4? 4! 4:`,
  ],
  "loops and branches": [
    `#include <cstdio>
#define REP(i, n) for (int i = 0; i < (n); i++)
int main() {
  int n = 1, a = 0, b = 0, two[] = {5, 6};
  while (n--) a ? a += 1 : b += 2;
  REP(k, 1) continue;
  for (int each : two) two[0] = each > 5 ? 1 : 2;
  do a++;
  while (a < 1);
  switch (b) {
    case 2: b = 7; break;
    default: b = 9;
  }
  printf("%d", b);
#define flush fflush(0);
  flush
}`,
    "7",
    `main@3() 4: n=1 a=0 b=0 5? n=0 turn5 5: b=2 5? n=-1 leave5 6: k=0 turn6 6: 6: k=1 leave6
     7: each=5 turn7 7: ^two[0]=2 7: each=6 turn7 7: ^two[0]=1 leave7 turn8 8: a=1 9? leave8 10? 11: b=7 11: 14! 16: →`,
  ],
  "a lambda, a pair and a struct": [
    `#include <bits/stdc++.h>
using namespace std;
struct Box { int top, side; };
int main() {
  int total = 0;
  auto add = [&](Box box, pair<int, int> at) {
    auto [y, x] = at;
    total += box.side + x;
    return total * 0.5;
  };
  cout << add({0, 2}, {4, 1}) << "\\n";
}`,
    "1.5\n",
    "main@4() 5: total=0 6: 11! add@6(box.top=0,box.side=2,at.first=4,at.second=1) 7: y=4 x=1 8: ^total=3 9: →1.5 →",
  ],
  "C that is not C++": [
    `#include <stdio.h>
int two = 2, *none = (void *)0;
int twice(int *to, double by) { *to *= by; return *to; }
main() {
  int n;
  scanf("%d", &n);
  printf("%d", twice(&n, two));
}`,
    "2",
    "2: ^two=2 main@4() 5: 6: n=1 7! twice@3(by=2) 3: ^*to=2 3: →2 →",
  ],
  "a crash": [
    `int f(int *nowhere) {
  return *nowhere / (nowhere != 0);
}
int main() { f(0); }`,
    "",
    "main@4() 4: f@1() 2:",
  ],
};

const expected = ([, output, events]) => ({ output, events: events.split(/\s+/), isCut: false });
const found = (recording) => ({ output: recording.output, events: told(recording), isCut: recording.isCut });

for (const [name, program] of Object.entries(PROGRAMS)) {
  test(`C++ is recorded: ${name}`, async () => {
    const [recording] = await record(program[0], ["1 0 1"], 3000);
    assert.deepEqual(found(recording), expected(program));
  });
}

test("a recorded solution still prints the answers", async () => {
  const source = readFileSync(new URL("../../www/check/examples/fixed.cpp", import.meta.url), "utf8");
  const recordings = await record(source, ["3 5 6", "15 12345 23456"], 3000);
  assert.deepEqual(
    recordings.map(({ output }) => output.trim()),
    [`${oracle(5, 6)}`, `${oracle(12345, 23456)}`],
  );
});

const ENDLESS = `#include <cstdio>
void sink(int n) { sink(n + 1); }
int main() { int n; scanf("%d", &n); if (n == 1) sink(0); else for (;;); }`;

test("an endless recursion or loop ends at the last event", async () => {
  for (const { events, isCut } of await record(ENDLESS, ["1 0 0", "2 0 0"], 500)) {
    assert.deepEqual([events.length, isCut], [500, true]);
  }
});

test("a program that can't be read or compiled gives nothing", async () => {
  assert.equal(await record("int main() { int n = 1 }", ["1 0 0"], 10), undefined);
  assert.equal(await record("int main() { return missing; }", ["1 0 0"], 10), undefined);
});

pageTest("the page's compiler records the same", async (page) => {
  await open(page, "mode=check");
  await enter(page, "cpp", "int main() {}");
  await check(page);
  const onPage = async (source) => (await recordInPage(page, "cpp", source, ["1 0 1"], 3000))[0];
  for (const name of ["a lambda, a pair and a struct", "C that is not C++", "a crash"]) {
    assert.deepEqual(found(await onPage(PROGRAMS[name][0])), expected(PROGRAMS[name]), name);
  }
  const { events, isCut } = await onPage(ENDLESS);
  assert.deepEqual([events.length, isCut], [3000, true]);
  const readsFile = '#include <cstdio>\nint main() { freopen("in.txt", "r", stdin); putchar(getchar()); }';
  assert.equal((await onPage(readsFile)).output, "1");
});
