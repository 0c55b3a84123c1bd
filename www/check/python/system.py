"""Stands in for what a browser's Python lacks, or ends the run as unchecked."""

import _thread
import asyncio
import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from io import FileIO
from json import dumps
from os import _exit
from types import ModuleType
from typing import NoReturn

# Deeper than a call for each row and column. Without a cap, endless recursion would end as "slow".
MAX_DEPTH = 70_000
MAX_ERROR = 300


def leave(**report: str | int | None) -> NoReturn:
    """Ends the run where it is. No `except` can stop this."""
    for key, value in report.items():
        if isinstance(value, str) and len(value) > MAX_ERROR:
            report[key] = value[:MAX_ERROR] + "…"
    FileIO("/dev/report", "w").write(dumps(report).encode())
    _exit(0)


def is_lacking(module: str, packages: list[str]) -> bool:
    """Whether a module that wasn't found may exist elsewhere, as against being misspelt."""
    from difflib import get_close_matches

    known = [name for name in (*sys.stdlib_module_names, *packages) if not name.startswith("_")]
    if module in known or module.startswith("_"):
        return True
    is_shuffled = sorted(module.lower()) in map(sorted, known)
    return not ("." in module or is_shuffled or get_close_matches(module.lower(), known, cutoff=0.78))


def refuse(owner: object, names: str, lacks: str) -> None:
    for name in names.split():
        setattr(owner, name, lambda *_, **__: leave(ending="unchecked", lacks=lacks))


def start_thread(thread: threading.Thread) -> None:
    """Solutions start a thread only to get a deeper stack. An error ends the thread, not the program."""
    with suppress(BaseException):
        thread.run()


class Lock:
    """A thread runs to its end when started, so none is left to release a lock that is held."""

    def __init__(self) -> None:
        self.lock = _thread.allocate_lock()

    def __getattr__(self, name: str) -> object:
        return getattr(self.lock, name)

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if blocking and self.locked():
            leave(ending="unchecked", lacks="threading")
        return self.lock.acquire(False)

    __enter__ = acquire

    def __exit__(self, *_: object) -> None:
        self.release()


def resource_module() -> ModuleType:
    """Solutions raise their limits with it, and nothing more."""
    resource = ModuleType("resource")
    vars(resource).update(RLIM_INFINITY=-1, RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_AS=9, RUSAGE_SELF=0)
    vars(resource).update(getrlimit=lambda _: (-1, -1), setrlimit=lambda _, __: None, error=OSError)
    refuse(resource, "getrusage getpagesize prlimit", "resource")
    return resource


def stand_in() -> None:
    sys.argv = ["main.py"]
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    sys.stderr = sys.__stderr__ = open(2, "w", encoding="utf-8", errors="backslashreplace", closefd=False)
    set_limit = sys.setrecursionlimit
    sys.setrecursionlimit = lambda limit: set_limit(limit) or set_limit(min(limit, MAX_DEPTH))
    sys.modules["resource"] = resource_module()

    threading.stack_size = lambda _=0: 0
    threading.Lock = Lock
    threading.Thread.start = start_thread
    threading.Thread.join = lambda *_, **__: None
    # No other thread could end a wait. Without its C half, `queue` waits here too.
    refuse(threading.Condition, "wait", "threading")
    sys.modules["_queue"] = None
    refuse(subprocess.Popen, "__init__", "subprocess")
    refuse(_thread, "start_new_thread", "_thread")
    refuse(os, "fork", "os.fork")
    refuse(signal, "alarm", "signal.alarm")

    # These reach into JavaScript, whose side of things isn't put back with the memory.
    refuse(asyncio, "run get_event_loop new_event_loop Runner", "asyncio")
    time.sleep = time.sleep.__wrapped__
    sys.meta_path[:] = [finder for finder in sys.meta_path if "pyodide" not in finder.__module__]
    sys.modules.update(js=None, pyodide=None, pyodide_js=None)
