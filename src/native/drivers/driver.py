"""Runs the user's file as a fresh module for each case. ../solution/driver.rs has the protocol."""

from __future__ import annotations

import ast
import builtins
import inspect
import io
import numbers
import os
import resource
import sys
import time
import traceback
import types
from typing import Any, Callable

REQUESTS = os.fdopen(os.open(sys.argv[1], os.O_RDONLY), "rb")
REPLIES = os.open(sys.argv[2], os.O_WRONLY)
GRID_COUNT = int(sys.argv[3])
FILE_NAME = sys.argv[4]
DRIVER_PID = os.getpid()
# The judge's default, and the few frames that the driver adds.
RECURSION_LIMIT = sys.getrecursionlimit() + 5


class UnfitError(Exception):
    """The file cannot be called. The arguments are the reply's kind and text."""


def reply(kind: str, text: str, seconds: float = 0, line: int = 0) -> None:
    if os.getpid() != DRIVER_PID:  # The solution forked, and its child came back.
        os._exit(0)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    kilobytes = peak // 1024 if sys.platform == "darwin" else peak
    one_line = " ".join(text[:400].splitlines())
    message = f"{kind} {int(seconds * 1e6)} {kilobytes} {line} {one_line}\n"
    os.write(REPLIES, message.encode(errors="replace"))


def is_trial_call(statement: ast.stmt) -> bool:
    """Whether a top-level statement only tries the solution out, as print(solution(...)) does."""
    is_definition = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
    return not is_definition and any(
        isinstance(node, ast.Call)
        and isinstance(node.func, ast.Name)
        and node.func.id == "solution"
        for node in ast.walk(statement)
    )


def compiled(statements: list[ast.stmt]) -> types.CodeType:
    return compile(ast.Module(statements, []), FILE_NAME, "exec", dont_inherit=True)


def load(versions: list[types.CodeType]) -> Callable[..., object]:
    """The solution from the first version of the file that loads, in a module of its own."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__dict__.update(__file__=FILE_NAME, __builtins__=dict(vars(builtins)))
    try:
        exec(versions[0], module.__dict__)
    except NameError:
        if len(versions) == 1:
            raise
        module.__dict__.clear()
    solution: Callable[..., object] | None = module.__dict__.get("solution")
    if solution is None and len(versions) > 1:
        # Something needs a statement that was taken for a trial call.
        del versions[0]
        return load(versions)
    if not callable(solution):
        raise UnfitError("no-solution", "function solution")
    return solution


def check_arity(solution: Callable[..., object]) -> None:
    signature = inspect.signature(solution)
    try:
        signature.bind(*[None] * GRID_COUNT)
    except TypeError:
        raise UnfitError("arity", str(len(signature.parameters))) from None


def shown(answer: Any) -> str:
    """Digits for a whole number of any type, numpy's too; something else for anything else."""
    is_number = isinstance(answer, numbers.Real) and not isinstance(answer, bool)
    return str(int(answer)) if is_number and answer % 1 == 0 else repr(answer)


def run(versions: list[types.CodeType], grids: list[list[list[int]]]) -> tuple[str, str, int]:
    """The kind, text and line of the reply."""
    try:
        solution = load(versions)
        try:
            return "value", shown(solution(*grids)), 0
        except TypeError:
            check_arity(solution)
            raise
    except UnfitError as error:
        return error.args[0], error.args[1], 0
    except MemoryError:
        return "memory", "", 0
    except BaseException as error:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILE_NAME]
        text = f"{type(error).__name__}: {error}".rstrip(": ")
        return "exception", text, lines[-1] if lines else 0


def serve(versions: list[types.CodeType]) -> None:
    while header := REQUESTS.read(1):
        side = header[0]
        grids = [[list(REQUESTS.read(side)) for _ in range(side)] for _ in range(GRID_COUNT)]
        # A solution may have closed or replaced these.
        sys.stdin = io.TextIOWrapper(io.BytesIO())
        sys.stdout = sys.stderr = output = os.fdopen(2, "w", 1, errors="replace", closefd=False)
        sys.setrecursionlimit(RECURSION_LIMIT)
        start = time.process_time()
        kind, text, line = run(versions, grids)
        seconds = time.process_time() - start
        if not output.closed:
            output.flush()
        reply(kind, text, seconds, line)


def main() -> None:
    with open(os.path.join(os.path.dirname(__file__), "source.txt"), encoding="utf-8") as file:
        source = file.read()
    try:
        statements = ast.parse(source, FILE_NAME).body
        kept = [statement for statement in statements if not is_trial_call(statement)]
        versions = [compiled(kept), compiled(statements)]
        # Libraries load once, and outside any case's time.
        exec(compiled([s for s in statements if isinstance(s, (ast.Import, ast.ImportFrom))]), {})
    except (SyntaxError, ValueError, ImportError) as error:
        print(
            "".join(traceback.format_exception_only(type(error), error)),
            file=sys.stderr,
            flush=True,
        )
        reply("broken", "")
        return
    skipped = len(kept) < len(statements)
    reply("skips-trial-calls" if skipped else "ready", "")
    serve(versions)


main()
