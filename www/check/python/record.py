"""What an instrumented program calls. Each event is written at once, as a line of JSON, so no ending loses any."""

import builtins
from collections.abc import Callable, Iterable, Iterator
from sys import float_info
from typing import NoReturn

from instrument import RECORDER

# The program may replace built-ins, so the functions below keep their own.
__builtins__ = dict(vars(builtins))

MOST_PARTS = 4


def is_number(value: object) -> bool:
    """JSON has no infinity, and a float can't hold every integer."""
    return isinstance(value, (int, float)) and abs(value) <= float_info.max


def numbers(name: str, value: object) -> list[str]:
    """`["name",number]` for a number, or for each part of a short group of them."""
    if is_number(value):
        return [f'["{name}",{float(value)}]']
    if type(value).__module__ == "__main__" and not isinstance(value, (tuple, list)):
        spelling, value = "{}.{}", getattr(value, "__dict__", None)
    else:
        spelling = "{}.{}" if hasattr(value, "_fields") else "{}[{!r}]"
    if not isinstance(value, (tuple, list, dict)) or len(value) > MOST_PARTS:
        return []
    parts = value if isinstance(value, dict) else dict(zip(getattr(value, "_fields", range(MOST_PARTS)), value))
    if not all(is_number(part) and (type(key) is int or str(key).isidentifier()) for key, part in parts.items()):
        return []
    return [pair for key, part in parts.items() for pair in numbers(spelling.format(name, key), part)]


class Recorder:
    def __init__(self, write: Callable[[bytes], object], most_events: int, stop: Callable[[], NoReturn]) -> None:
        """`stop` ends the process, after one event too many has shown that the run went on."""
        self.write, self.room, self.stop = write, most_events, stop

    def install(self) -> None:
        setattr(builtins, RECORDER, self)

    def mark(self, kind: str, detail: object) -> None:
        self.write(f'{{"{kind}":{detail}}}\n'.encode())
        self.room -= 1
        if self.room == -1:
            self.stop()

    def assign(self, kind: str, name: str, value: object) -> object:
        for pair in numbers(name, value):
            self.mark(kind, pair)
        return value

    def call(self, function: str, line: int, arguments: dict[str, object]) -> "Frame":
        pairs = ",".join([pair for name, value in arguments.items() for pair in numbers(name, value)])
        self.mark("call", f'["{function}",{line},[{pairs}]]')
        return Frame(self)

    def each(self, line: int, items: Iterable[object]) -> Iterator[object]:
        """The first turn's line came before `items` was worked out."""
        for turn, item in enumerate(items):
            if turn:
                self.mark("line", line)
            yield item


class Frame:
    """One call. It ends after any `finally`, which is later than its `return`."""

    def __init__(self, recorder: Recorder) -> None:
        self.recorder, self.result = recorder, None

    def give(self, result: object) -> object:
        self.result = result
        return result

    def end(self, result: object) -> object:
        self.recorder.mark("return", float(result) if is_number(result) and type(result) is not bool else "null")
        return result

    def __enter__(self) -> "Frame":
        return self

    def __exit__(self, error: type | None, *_: object) -> None:
        if not error:
            self.end(self.result)
