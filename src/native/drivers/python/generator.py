"""Runs a problem file's generate() and valid(), as ../../problem_file/generator.rs asks."""

from __future__ import annotations

import _thread
import ast
import inspect
import io
import json
import os
import re
import sys
import time
import traceback
import types
from typing import Any, Iterable, NoReturn

# Under PYTHONSAFEPATH, Python does not look beside a script.
sys.path.insert(0, os.path.dirname(__file__))
import boardgen_random  # noqa: E402
from boardgen_random import Draw, rank_of, value_of  # noqa: E402

REQUESTS = open(sys.argv[1], "rb")
REPLIES = open(sys.argv[2], "wb")
FILE_NAME = sys.argv[3]
MOST_SECONDS = float(sys.argv[4])
# A rank or a value is reported up to this size.
HUGE = 1 << 100
sys.argv = [FILE_NAME]

# When the file's code was entered, in CPU time and on the clock, while it runs.
entered: tuple[float, float] | None = None


def reply(kind: str, contents: object) -> None:
    text = json.dumps(contents, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    line = f"{kind} {text}\n".encode()
    REPLIES.write(line)
    REPLIES.flush()


def fail(kind: str, line: int, text: str = "") -> NoReturn:
    reply("mistake", [kind, line, text[:400].encode(errors="replace").decode()])
    os._exit(0)


def own_line(frames: Iterable[tuple[types.FrameType, int]]) -> int:
    """The frames have the innermost first."""
    own = (line for frame, line in frames if line and frame.f_code.co_filename == FILE_NAME)
    return next(own, 0)


class Silence(io.TextIOBase):
    """The top level may print, but a generator that does was written for another judge."""

    is_enforced = False

    def write(self, text: str) -> int:
        if self.is_enforced:
            fail("prints", own_line(traceback.walk_stack(sys._getframe())))
        return len(text)


def watch(thread: int) -> None:
    while True:
        time.sleep(0.25)
        since = entered
        if since is None:
            continue
        if max(time.process_time() - since[0], (time.monotonic() - since[1]) / 3) > MOST_SECONDS:
            # The jump at the end of a loop may have no line, and then the next look finds one.
            frame = sys._current_frames()[thread]
            if frame.f_lineno:
                fail("hangs", own_line(traceback.walk_stack(frame)))


def call(function: Any, *arguments: object) -> Any:
    global entered
    entered = (time.process_time(), time.monotonic())
    try:
        return function(*arguments)
    except SyntaxError as error:
        fail("raises", error.lineno or 0, f"SyntaxError: {error.msg}")
    except BaseException as error:
        frames = list(traceback.walk_tb(error.__traceback__))[::-1]
        fail("raises", own_line(frames), f"{type(error).__name__}: {error}".rstrip(": "))
    finally:
        entered = None


def more(site: int) -> list[int]:
    """The next wishes of a site, the first of them last."""
    reply("more", site)
    wishes: list[int] = json.loads(REQUESTS.readline())
    return wishes[::-1]


# The number of each place that draws, in the order in which they were first reached.
sites: dict[tuple[int, ...], int] = {}


def steered(blocks: list[list[int]], trace: list[list[int]] | None) -> Draw:
    wishes = {site: block[::-1] for site, block in enumerate(blocks)}

    def draw(low: int, high: int) -> int:
        frame: Any = sys._getframe(2)
        while frame.f_code.co_filename != FILE_NAME and frame.f_back.f_back:
            frame = frame.f_back
        # With its caller, a helper that draws both lengths and values is two sites.
        place = (id(frame.f_code), frame.f_lasti, frame.f_back.f_lasti)
        site = sites.setdefault(place, len(sites))
        if not wishes.get(site):
            wishes[site] = more(site)
        wish = wishes[site].pop()
        kind, amount, span = wish & 7, wish >> 3, high - low
        if kind == 3:
            value = low + (amount * (span + 1) >> 64)
        elif kind == 4:
            value = value_of(amount % (span + 1), low, high)
        elif kind == 0:
            value = value_of(min(amount, span), low, high)
        else:
            value = low + min(amount, span) if kind == 1 else high - min(amount, span)
        if trace is not None:
            rank = min(rank_of(value, low, high), HUGE)
            trace.append([site, rank, max(-HUGE, min(value, HUGE))])
        return value

    return draw


def plain(cap: int | None) -> Draw:
    """Seeds rest on this, so it never changes. src/choices/plain.rs explains it."""
    words: list[int] = []
    counts: dict[tuple[int, int], int] = {}

    def draw(low: int, high: int) -> int:
        if not words:
            words.extend(more(0))
        earlier = counts.get((low, high), 0)
        counts[low, high] = earlier + 1
        span = high - low if cap is None else min(high - low, cap + earlier // 4)
        return value_of(words.pop() * (span + 1) >> 64, low, high)

    return draw


def describe(module: dict[str, Any], tree: ast.Module) -> dict[str, Any]:
    if not callable(module.get("generate")):
        fail("no-generate", 0)
    lines = {}
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            returns = [it.lineno for it in ast.walk(statement) if isinstance(it, ast.Return)]
            lines[statement.name] = max(returns, default=statement.lineno)
        elif isinstance(statement, ast.Assign):
            lines[getattr(statement.targets[0], "id", "")] = statement.lineno
    named = next(filter(callable, map(module.get, ("solution", "valid"))), None)
    parameters = inspect.signature(named).parameters.values() if named else []
    return {
        "lines": lines,
        "parameters": [it.name for it in parameters if it.default is it.empty] if named else None,
        "has_solution": callable(module.get("solution")),
        "examples": module.get("examples", []),
    }


def check_integer(digits: str) -> None:
    if not -(1 << 63) <= int(digits) < 1 << 63:
        raise ValueError(digits)


def send(kind: str, contents: object, values: object, line: int) -> None:
    """The contents hold these values of the file's. gen would read a huge integer as a float."""
    try:
        text = json.dumps(values)
        if re.search(r"\d{19}", text):
            json.loads(text, parse_int=check_integer)
        reply(kind, contents)
    except (TypeError, ValueError, RecursionError) as error:
        fail("no-value", line, str(error))


def main() -> None:
    with open(os.path.join(os.path.dirname(__file__), "source.txt"), encoding="utf-8") as text:
        source = text.read()
    _thread.start_new_thread(watch, (_thread.get_ident(),))
    sys.stdout = silence = Silence()
    sys.stdin = io.StringIO()
    boardgen_random.install()
    module = vars(sys.modules.setdefault("problem", types.ModuleType("problem")))
    tree = call(ast.parse, source, FILE_NAME)
    call(exec, call(compile, tree, FILE_NAME, "exec"), module)
    description = describe(module, tree)
    lines = description["lines"]
    send("ready", description, description["examples"], lines.get("examples", 0))
    silence.is_enforced = True

    def is_valid(arguments: object) -> bool:
        # It gets a copy, as the solution would, since it may change its arguments.
        return "valid" not in module or bool(
            call(module["valid"], *json.loads(json.dumps(arguments)))
        )

    for request in REQUESTS:
        kind, *details = json.loads(request)
        if kind == "check":
            reply("checked", is_valid(details))
            continue
        trace: list[list[int]] | None = [] if kind == "trace" else None
        boardgen_random.draw = plain(details[0]) if kind == "plain" else steered(details, trace)
        made = call(module["generate"])
        arguments = made if isinstance(made, tuple) else [made]
        send("case", [arguments, trace or [], len(sites)], arguments, lines.get("generate", 0))
        reply("checked", is_valid(arguments))


main()
