"""Runs a learner's program once, as if it were a fresh process with the case on standard input."""

import builtins
import contextlib
import functools
import io
import json
import os
import sys
import threading
import traceback
from types import CodeType, ModuleType
from typing import IO, Any, NoReturn

FILENAME = "main.py"
# No solution needs more, and without a cap endless recursion would end as "slow".
MAX_DEPTH = 3000


class Flood(BaseException):
    pass


class Output(io.RawIOBase):
    def __init__(self, limit: int | None) -> None:
        self.limit = limit
        self.kept = bytearray()

    def writable(self) -> bool:
        return True

    def write(self, data: bytes) -> int:
        if self.limit is not None:
            self.kept += data[: self.limit + 1]
            if self.has_flooded():
                raise Flood
        return len(data)

    def has_flooded(self) -> bool:
        return self.limit is not None and len(self.kept) > self.limit

    def as_text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, encoding="utf-8", write_through=True)


class Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


def leave(status: object = None) -> NoReturn:
    raise SystemExit(status)


@functools.lru_cache(maxsize=1)
def compiled(source: str) -> CodeType:
    return compile(source, FILENAME, "exec")


def describe(error: BaseException) -> dict[str, Any]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    if isinstance(error, SyntaxError) and not lines:
        return {"ending": "crashed", "error": f"{type(error).__name__}: {error.msg}", "line": error.lineno}
    return {"ending": "crashed", "error": f"{type(error).__name__}: {error}", "line": lines[-1] if lines else None}


def run(request: str) -> str:
    job = json.loads(request)
    text = (job["input"] + "\n").encode()
    stdin, output = Input(text), Output(job["maxOutput"])
    outcome: dict[str, Any] = {"ending": "finished"}

    def open_any(name: object, mode: str = "r", *_: object, **__: object) -> IO[Any]:
        if "r" not in mode:
            stream = output if name in (1, "/dev/stdout") else Output(None)
            return stream if "b" in mode else stream.as_text()
        if name not in (0, "/dev/stdin"):
            outcome["file"] = str(name)
        return Input(text) if "b" in mode else io.TextIOWrapper(Input(text), encoding="utf-8")

    program = ModuleType("__main__")
    program.__file__ = FILENAME
    program.__builtins__ = {**vars(builtins), "open": open_any, "exit": leave, "quit": leave}
    sys.stdin = io.TextIOWrapper(stdin, encoding="utf-8")
    # Held here too, since a stream that the program lets go of would close the one under it.
    sys.stdout, sys.stderr = streams = output.as_text(), Output(None).as_text()
    os.read = lambda _, __: stdin.read()
    os.write = lambda descriptor, data: streams[descriptor != 1].buffer.write(data)
    set_recursion_limit(1000)
    try:
        exec(compiled(job["source"]), vars(program))
    except SystemExit as leaving:
        if leaving.code not in (None, 0):
            outcome |= describe(leaving)
    except KeyboardInterrupt:
        outcome["ending"] = "timed-out"
    except BaseException as error:
        outcome |= describe(error)
    finally:
        with contextlib.suppress(Exception, Flood):
            sys.stdout.flush()
    if output.has_flooded():
        outcome["ending"] = "flooded"
    return json.dumps({**outcome, "output": output.kept.decode(errors="replace")})


set_recursion_limit = sys.setrecursionlimit
sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MAX_DEPTH))
os._exit = leave
# There are no threads here. Solutions only start one to get a deeper stack.
threading.stack_size = lambda _=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda *_: None

run
