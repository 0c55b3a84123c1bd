import assert from "node:assert/strict";
import { runEach } from "./support/checking.js";
import { holdToTheRealThing } from "./support/runtimes.js";

const Z = "def z(n, r, c):\n    return n and 4 * z(n - 1, r // 2, c // 2) + 2 * (r % 2) + c % 2\n";
const answer = (text = "input()") => `z(*map(int, ${text}.split()))`;
const PRINT = `print(${answer()})`;
const program = (...lines) => `${Z}${lines.join("\n")}\n`;
const right = (...lines) => ["accepted", program(...lines)];
const crashes = (says, ...lines) => ["crashed", program(...lines), { says }];
const unchecked = (real, ...lines) => ["unchecked", program(...lines), { real }];

const PROGRAMS = {
  "changes that would break its own next case": right(
    "import builtins, decimal, fileinput, math, os, sys",
    "assert math.pow(2, 2) == 4 and decimal.getcontext().prec == 28",
    "sys.setrecursionlimit(10**6)",
    `print(${answer("next(fileinput.input())")})`,
    "sys.setrecursionlimit = math.pow = builtins.input = builtins.vars = None",
    "decimal.getcontext().prec = 1",
  ),
  "a plain program after that": right(PRINT),
  "builtins.input rebound, a main guard, stderr and exit": right(
    "import sys, builtins; builtins.input = sys.stdin.readline",
    `if __name__ == "__main__": print("debug", file=sys.stderr); ${PRINT}; exit(); print("never")`,
  ),
  "atexit and the original streams": right(
    "import atexit, io, sys",
    "sys.stdout = held = io.StringIO()",
    "atexit.register(lambda: sys.__stdout__.write(held.getvalue()))",
    `print(${answer("sys.__stdin__.buffer.readline()")})`,
  ),
  "descriptors, resource and os._exit": right(
    "import io, os, resource, sys",
    "resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))",
    `os.write(sys.stdout.fileno(), b"%d" % ${answer("io.open(0).read()")})`,
    "os._exit(0)",
  ),
  "files left open": right("out = open(1, 'w')", `out.write(str(${answer("open('/dev/stdin').read()")}))`),
  "deep recursion in a thread": right(
    "import sys, threading",
    "sys.setrecursionlimit(10**6); threading.stack_size(1 << 26)",
    "def down(k): return k and down(k - 1)",
    `threading.Thread(target=lambda: print(down(4000) + ${answer()})).start()`,
  ),
  "annotations that are never evaluated": right("def f(a: 'List', *b: int):\n    c: List = 0\nf(0)", PRINT),
  "annotations put off": ["accepted", `from __future__ import annotations\n${program("a: List = []", PRINT)}`],
  "a parameter's annotation": crashes(/NameError: name 'List'/, "def f(a: List[int]): pass", PRINT),
  "a variable's annotation": crashes(/NameError: name 'List'/, "a: List[int] = []", PRINT),
  "a misspelt module": crashes(/No module named 'colections'/, "import colections", PRINT),
  "a local file": crashes(/FileNotFoundError|input\.txt/, `print(${answer("open('input.txt').read()")})`),
  "an exit status": crashes(/exit status 3/, "import os", PRINT, "os._exit(3)"),
  "a long error": crashes(/ValueError: x{200,300}…/, "raise ValueError('x' * 2**21)"),
  "a syntax error": crashes(/SyntaxError/, "if z"),
  "endless recursion": crashes(/RecursionError/, "import sys; sys.setrecursionlimit(10**5)", "z(-1, 0, 0)"),
  "an error in a thread": ["wrong", program("import threading", "threading.Thread(target=z).start()")],
  "a loop that catches everything": ["slow", "while True:\n    try:\n        while True: pass\n    except: pass\n"],
  "a standard module that is missing": unchecked("accepted", "import pwd", PRINT),
  "a length past 32 bits": unchecked("accepted", "len(range(4**16))", PRINT),
  "a child process": unchecked("accepted", "import subprocess; subprocess.run('true')", PRINT),
  "an event loop": unchecked("accepted", "import asyncio", `async def main(): ${PRINT}`, "asyncio.run(main())"),
  "a thread that waits for a lock": unchecked(
    "accepted",
    "import threading; gate = threading.Lock(); gate.acquire()",
    `threading.Thread(target=lambda: gate.acquire() and print(${answer()})).start(); gate.release()`,
  ),
  "a pool of threads": unchecked(
    "accepted",
    "from concurrent.futures import ThreadPoolExecutor",
    `print(ThreadPoolExecutor().submit(lambda: ${answer()}).result())`,
  ),
};

async function filesAndLimits(page) {
  const run = (source, changes) => runEach(page, "python", source, changes);

  const [refused, lent] = await run("print(open('in/1074.txt').read(), end='')", [{}, { lendsFile: true }]);
  assert.deepEqual([refused.ending, refused.file, refused.line], ["crashed", "in/1074.txt", 1]);
  assert.deepEqual([lent.ending, lent.file, lent.output], ["finished", "in/1074.txt", "2 3 1\n"]);

  const writer =
    "import os; print(os.read(0, os.fstat(0).st_size), os.listdir(), flush=True); open('a', 'w'); os.close(1)";
  for (const { output } of await run(writer, [{}, {}])) {
    assert.equal(output, "b'2 3 1\\n' ['main.py']\n");
  }

  const [hung] = await run("print(11)\nwhile True: pass", [{ deadline: 200 }]);
  assert.deepEqual([hung.ending, hung.output], ["timed-out", "11\n"]);
  assert.equal((await run("while True: print(1)"))[0].ending, "flooded");
  assert.match((await run("import numpy"))[0].reason[0], /numpy/);

  const [deep, next] = await run(
    "import functools, sys; sys.setrecursionlimit(10**6)\nf = functools.cache(lambda k: k and f(k - 1))\nprint(f(int(input())))",
    [{ input: "60000" }, { input: "3" }],
  );
  assert.deepEqual([deep.ending, next.output], ["unchecked", "0\n"]);

  assert.equal(await page.locator("iframe").count(), 1);
  assert.equal((await run("grid = [[0] * 32768 for _ in range(32768)]"))[0].error, "MemoryError");
  assert.equal(await page.locator("iframe").count(), 0, "the worker and its memory are let go");
}

holdToTheRealThing("python", PROGRAMS, { "its files and limits": filesAndLimits });
