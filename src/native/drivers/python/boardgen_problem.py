"""Runs a problem file's own code, for generator.py and for the web page.

src/problem_file/generator.rs has the protocol.
"""

from __future__ import annotations

import abc
import ast
import inspect
import io
import json
import random
import re
import sys
import time
import traceback
import types
from typing import Any, Callable, Iterable, Iterator, NoReturn

from boardgen_draws import FILE_NAME, CaseMaker, Trace

# Room for our own frames, above and below the file's.
OWN_FRAMES = 50
MOST_ROUNDS = 10_000


def own_line(frames: Iterable[tuple[types.FrameType, int]]) -> int:
    """The frames have the innermost first."""
    own = (line for frame, line in frames if line and frame.f_code.co_filename == FILE_NAME)
    return next(own, 0)


def first_line(function: Any) -> int:
    """A call with the wrong arguments fails before its function has a frame."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    return int(code.co_firstlineno) if code and code.co_filename == FILE_NAME else 0


def as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, separators=(",", ":"))


def check_integer(digits: str) -> None:
    if not -(1 << 63) <= int(digits) < 1 << 63:
        raise ValueError(digits)


def lines_of(tree: ast.Module) -> dict[str, int]:
    """For a function, the line of its last return. For a variable, that of its value."""
    lines = {}
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            returns = [it.lineno for it in ast.walk(statement) if isinstance(it, ast.Return)]
            lines[statement.name] = max(returns, default=statement.lineno)
        elif isinstance(statement, ast.Assign):
            lines[getattr(statement.targets[0], "id", "")] = statement.lineno
    return lines


def other_randomness(tree: ast.Module) -> int | None:
    sources = {"numpy", "np", "time", "secrets", "urandom", "SystemRandom", "uuid"}
    calls = [it for it in ast.walk(tree) if isinstance(it, ast.Call)]
    parts = [part for call in calls for part in ast.walk(call.func)]
    uses = [it for it in parts if getattr(it, "id", getattr(it, "attr", "")) in sources]
    return min((getattr(it, "lineno", 0) for it in uses), default=None)


def parameters_of(function: Any) -> list[inspect.Parameter]:
    """Those that a case can fill. There are none if the function does not say, or is none."""
    try:
        parameters = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    if any(it.kind is it.VAR_POSITIONAL for it in parameters):
        return []
    return [it for it in parameters if it.kind < it.VAR_POSITIONAL]


def own_returns(node: ast.AST) -> Iterator[ast.Return]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child
        elif not isinstance(child, ast.FunctionDef):
            yield from own_returns(child)


def form_of(tree: ast.Module) -> str:
    """Whether generate() `returns` a case or `prints` it, or the file is a `script` that prints."""
    names = [it for it in ast.walk(tree) if isinstance(it, ast.Name) and it.id == "generate"]
    functions = (it for it in tree.body if isinstance(it, ast.FunctionDef))
    generate = next((it for it in functions if it.name == "generate"), None)
    if generate is None:
        is_assigned = any(isinstance(it.ctx, ast.Store) for it in names)
        prints = re.search(r"'(print|write|writelines)'", ast.dump(tree))
        return "script" if prints and not is_assigned else "returns"
    if len(generate.args.args) > len(generate.args.defaults) and names:
        return "script"
    if any(it.value for it in own_returns(generate)):
        return "returns"
    return "script" if names else "prints"


def printed_by(work: Callable[[], object]) -> str | None:
    sys.stdout = out = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="\n")
    try:
        work()
    except SystemExit as stop:
        if stop.code:
            raise
    out.seek(0)
    return out.read() or None


def run_script(code: types.CodeType, namespace: dict[str, Any], has_argument: bool) -> None:
    """A shell loop passes its counter, which a script may take as a seed or as a size."""
    sys.argv = [FILE_NAME, str(random.randint(1, MOST_ROUNDS) if has_argument else 1)]
    namespace["__name__"] = "__main__"
    exec(code, namespace)


class Silence(io.TextIOBase):
    """The top level and a checker may print, but not a generator that returns its case."""

    def __init__(self, file: ProblemFile) -> None:
        self.file = file

    def write(self, text: str) -> int:
        if self.file.is_generating:
            self.file.fail("prints", own_line(traceback.walk_stack(sys._getframe())))
        return len(text)


class ProblemFile(abc.ABC):
    def __init__(self) -> None:
        sys.modules["problem"] = types.ModuleType("problem")
        self.module = vars(sys.modules["problem"])
        self.is_generating = False
        self.lines: dict[str, int] = {}
        # When the file's code was entered, in CPU time and on the clock, while it runs.
        self.entered: tuple[float, float] | None = None

    @abc.abstractmethod
    def write(self, line: bytes) -> None:
        """Sends one reply."""

    @abc.abstractmethod
    def more(self, site: int) -> str:
        """The next block of a site's wishes."""

    @abc.abstractmethod
    def stop(self) -> NoReturn:
        """Gives up, after a mistake in the file."""

    def reply(self, kind: str, contents: object) -> None:
        self.write(f"{kind} {as_json(contents)}".encode())

    def fail(self, kind: str, line: int, text: str = "") -> NoReturn:
        self.reply("mistake", [kind, line, text[:400].encode(errors="replace").decode()])
        self.stop()

    def report_hang(self, frame: types.FrameType, seconds: int) -> None:
        # The jump at the end of a loop may have no line, and then the next look finds one.
        if frame.f_lineno:
            self.fail("hangs", own_line(traceback.walk_stack(frame)), str(seconds))

    def call(self, function: Any, *arguments: object) -> Any:
        sys.stdout, sys.stdin = Silence(self), io.StringIO()
        if hasattr(sys, "set_int_max_str_digits"):
            sys.set_int_max_str_digits(0)
        self.entered = (time.process_time(), time.monotonic())
        try:
            return function(*arguments)
        except SyntaxError as error:
            self.fail("raises", error.lineno or 0, f"SyntaxError: {error.msg}")
        except BaseException as error:
            frames = list(traceback.walk_tb(error.__traceback__))[::-1]
            line = own_line(frames) or first_line(function)
            self.fail("raises", line, f"{type(error).__name__}: {error}".rstrip(": "))
        finally:
            self.entered = None

    def written(self, values: object, name: str) -> str:
        """The values of this name in JSON. gen would read a huge integer as a float."""
        try:
            text = as_json(values)
            text.encode()  # A lone surrogate fails here, where the line to blame is known.
            if re.search(r"\d{19}", text):
                json.loads(text, parse_int=check_integer)
            return text
        except (TypeError, ValueError, RecursionError) as error:
            self.fail("no-value", self.lines.get(name, 0), str(error))

    def load(self, source: str) -> None:
        module = self.module
        tree = self.call(ast.parse, source, FILE_NAME)
        code, form = self.call(compile, tree, FILE_NAME, "exec"), form_of(tree)
        has_argument = "argv" in source or "argparse" in source
        if form == "script":
            # A solution in the place of the problem file would fail on its empty input.
            if re.search(r"\binput\(|stdin", source) and "random" not in source:
                self.fail("no-generate", 0)
            self.call(printed_by, lambda: run_script(code, module, False))
        else:
            self.call(exec, code, module)
            if not callable(module.get("generate")):
                self.fail("no-generate", 0)
        generate = {
            "script": lambda: printed_by(lambda: run_script(code, {}, has_argument)),
            "prints": lambda: printed_by(module["generate"]),
            "returns": module.get("generate"),
        }[form]
        self.lines = lines_of(tree)
        self.maker = CaseMaker(generate, tree, self.call, self.more)
        sys.setrecursionlimit(min(sys.getrecursionlimit(), 1 << 30) + OWN_FRAMES)
        parameters = parameters_of(module.get("solution")) or parameters_of(module.get("valid"))
        prints = form != "returns"
        description = {
            "lines": self.lines,
            "other_randomness": other_randomness(tree),
            "parameters": ["input"] if prints else [it.name for it in parameters] or None,
            "required": 0 if prints else sum(it.default is it.empty for it in parameters),
            "has_solution": callable(module.get("solution")) and not prints,
            "has_accepts": callable(module.get("accepts")),
            "prints": prints,
            "examples": module.get("examples", []),
        }
        self.written(description["examples"], "examples")
        self.reply("ready", description)

    def answer(self, request: str) -> None:
        kind, *details = json.loads(request)
        if kind == "check":
            return self.reply("checked", self.is_valid(json.dumps(details)))
        if kind == "accepts":
            return self.reply("checked", self.accepts(details))
        trace = Trace()
        self.is_generating = True
        if kind == "plain":
            arguments = self.maker.plain_case(details[0])
        else:
            arguments = self.maker.steered_case(details, trace if kind == "trace" else None)
        self.is_generating = False
        text = self.written(arguments, "generate")
        told = as_json([trace.draws, self.maker.described, trace.calls()])
        self.write(f"case [{text},{told}]".encode())
        self.reply("checked", self.is_valid(text))

    def accepts(self, values: list[Any]) -> bool:
        """It may raise on a wrong answer. The two answers are the last values."""
        is_own = as_json(values[-1]) == as_json(values[-2])

        def judge() -> bool:
            try:
                return bool(self.module["accepts"](*values))
            except Exception as error:
                if is_own:
                    frames = list(traceback.walk_tb(error.__traceback__))[::-1]
                    line = own_line(frames) or self.lines.get("accepts", 0)
                    self.fail("accepts", line, f"{type(error).__name__}: {error}")
                return False

        return bool(self.call(judge))

    def is_valid(self, arguments: str) -> bool:
        """The arguments are in JSON, so that it gets a copy, as the solution would."""
        if not callable(self.module.get("valid")):
            return True
        return bool(self.call(self.module["valid"], *json.loads(arguments)))
