"""Records the program in the JSON on standard input, in a fork for each input, and prints a line of JSON for each."""

import ast
import atexit
import builtins
import json
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from types import ModuleType
from typing import BinaryIO, NoReturn

sys.path.append(str(Path(__file__).parents[3] / "www/check/python"))
from instrument import instrument
from record import Recorder

source, inputs, most_events = json.load(sys.stdin)
code = compile(instrument(ast.parse(source)), "main.py", "exec")
real_open = open


def stop(*_: object) -> NoReturn:
    with suppress(Exception):
        sys.__stdout__.flush()
    os._exit(0)


def run(given: BinaryIO, output: BinaryIO, events: BinaryIO) -> NoReturn:
    os.dup2(given.fileno(), 0)
    os.dup2(output.fileno(), 1)
    sys.stdin = open(0, closefd=False)
    builtins.open = lambda file, *rest, **named: real_open(file if file in (0, 1) else "/dev/stdin", *rest, **named)
    signal.alarm(2)
    Recorder(events.write, most_events, stop).install()
    program = sys.modules["__main__"] = ModuleType("__main__")
    with suppress(BaseException):
        exec(code, vars(program))
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    vars(program).clear()  # Closes the files left open.
    stop()


for text in inputs:
    given, output, events = files = [TemporaryFile(buffering=0) for _ in range(3)]
    os.pwrite(given.fileno(), f"{text}\n".encode(), 0)
    if os.fork() == 0:
        run(*files)
    has_hung = os.WIFSIGNALED(os.wait()[1])
    for file in files:
        file.seek(0)
    print(json.dumps([output.read().decode(errors="replace"), events.read().decode(), has_hung]), flush=True)
