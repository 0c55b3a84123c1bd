"""Plays the part of `python main.py`. The worker puts memory back after each run, so nothing here tidies up."""

import ast
import atexit
import builtins
import gc
import sys
from contextlib import suppress
from importlib import import_module
from io import BufferedWriter, FileIO, TextIOWrapper
from os import _exit
from random import seed
from signal import SIGTERM, signal
from traceback import walk_tb
from types import CodeType, ModuleType
from typing import NoReturn

from annotations import evaluate_annotations
from instrument import instrument
from record import Recorder
from system import is_lacking, leave, stand_in

# The program may replace built-ins, so the functions below keep their own.
__builtins__ = dict(vars(builtins))

FILENAME = "main.py"
# Importing these does something, which each run must see.
LOUD_MODULES = {"this", "antigravity", "__hello__"}

code: CodeType
absent: dict[str, bool] = {}


def prepare(packages: list[str], is_recorded: bool) -> None:
    """Compiles the program and loads the modules that it names, once for all its runs."""
    global code
    try:
        with open(FILENAME, encoding="utf-8-sig") as file:
            tree = ast.parse(file.read(), FILENAME)
        modules = imports(tree)
        code = compile(evaluate_annotations(instrument(tree) if is_recorded else tree), FILENAME, "exec")
    except Exception as error:
        crash(error)
    for name in modules - LOUD_MODULES:
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            absent[error.name] = is_lacking(error.name, packages)
        except Exception:
            pass  # The run meets it again, at its line.
    # Leaves the collector only what a run makes.
    gc.freeze()


def imports(tree: ast.Module) -> set[str]:
    nodes = list(ast.walk(tree))
    whole = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return whole | {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}


def record(most_events: int) -> NoReturn:
    Recorder(FileIO("/dev/events", "w").write, most_events, time_out).install()
    run()


def run() -> NoReturn:
    seed()
    program = sys.modules["__main__"] = ModuleType("__main__")
    program.__file__, program.__builtins__ = FILENAME, builtins
    try:
        exec(code, vars(program))
    except SystemExit as leaving:
        if leaving.code not in (None, 0):
            crash(leaving)
    except BaseException as error:
        crash(error)
    # As Python shuts down, but without the cost of unloading its modules.
    atexit._run_exitfuncs()
    flush()
    sys.stdout = sys.__stdout__
    del program, sys.modules["__main__"]
    gc.collect()
    flush()
    _exit(0)


def flush() -> None:
    left_open = (thing for thing in gc.get_objects() if type(thing) in (TextIOWrapper, BufferedWriter))
    for stream in sys.stdout, sys.__stdout__, *left_open:
        with suppress(Exception):
            stream.flush()


def crash(error: BaseException) -> NoReturn:
    if isinstance(error, ModuleNotFoundError) and error.name and absent.get(error.name, True):
        leave(ending="unchecked", lacks=error.name)
    # Sizes have 32 bits here and 64 on a judge.
    if isinstance(error, OverflowError) and str(error).endswith(("C ssize_t", "C long")):
        leave(ending="unchecked", lacks="len ≥ 2³¹")
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
    message, line = str(error), lines[-1] if lines else None
    if isinstance(error, SyntaxError) and not lines:
        message, line = error.msg, error.lineno
    flush()
    leave(ending="crashed", error=f"{type(error).__name__}: {message}".removesuffix(": "), line=line)


def time_out(*_: object) -> NoReturn:
    flush()
    leave(ending="timed-out")


signal(SIGTERM, time_out)
stand_in()
