"""Runs a whole program as Python would run its file, again and again in one process."""

from __future__ import annotations

import atexit
import builtins
import contextlib
import contextvars
import gc
import io
import os
import sys
import threading
import traceback
import types
from typing import Any

from boardgen_file import RECURSION_LIMIT, File, crashed

# A program may close its own, as `open(0).read()` does.
STREAMS = [os.dup(number) for number in range(3)]


def open_streams() -> None:
    for number, copy in enumerate(STREAMS):
        os.dup2(copy, number)
    os.lseek(0, 0, os.SEEK_SET)
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        mode, buffering = [("r", -1), ("w", -1), ("w", 1)][number]
        stream = open(number, mode, buffering, encoding="utf-8", closefd=False)
        vars(sys).update({name: stream, f"__{name}__": stream})


def run_to_end(file: File, namespace: dict[str, Any]) -> None:
    errors: list[BaseException] = []
    threading.excepthook = lambda it: errors.append(it.exc_value or Exception())
    threading.stack_size(0)
    others = set(threading.enumerate())
    sys.setrecursionlimit(RECURSION_LIMIT + len(list(traceback.walk_stack(sys._getframe(1)))))
    try:
        exec(file.whole, namespace)
    except SystemExit as stop:
        if stop.code:
            raise
    while threads := [it for it in set(threading.enumerate()) - others if not it.daemon]:
        threads[0].join()
    for error in errors:
        if not isinstance(error, SystemExit):
            raise error
    atexit._run_exitfuncs()


def flush(namespace: dict[str, Any]) -> None:
    """A program's own writers are flushed as they go, and its functions keep them in a cycle."""
    own = [it for it in namespace.values() if isinstance(it, io.IOBase)]
    for stream in [sys.stdout, *own, sys.__stdout__, sys.stderr]:
        with contextlib.suppress(Exception):
            stream.flush()  # type: ignore[union-attr]
    namespace.clear()


def run(file: File, arguments: list[Any], is_detailed: bool) -> tuple[str, str, list[int]]:
    """The kind, text and lines of the reply."""
    driver = sys.modules["__main__"]
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(module).update(__file__=file.name, __builtins__=builtins)
    open_streams()
    try:
        contextvars.Context().run(run_to_end, file, vars(module))
        return "exit", "0", []
    except SystemExit as stop:
        return "exit", str(stop.code if isinstance(stop.code, int) else 1), []
    except BaseException as error:
        kind, text, lines = crashed(file, error, is_detailed)
        return kind + "!" * (threading.active_count() > 1), text, lines
    finally:
        atexit._clear()
        flush(vars(module))
        sys.modules["__main__"] = driver
        gc.collect()
        file.restore_libraries()
