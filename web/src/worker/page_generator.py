"""Runs a problem file's generator in Pyodide. python.ts raises SIGINT once its time is up."""

from __future__ import annotations

import random
import signal
import sys
import types
from typing import Callable, NoReturn

import boardgen_random
from boardgen_problem import ProblemFile

USUAL_RANDOM = dict(vars(random))


class Mistake(BaseException):
    """Ends a request. The core heeds the first mistake, so the file may as well catch this."""


class Generator(ProblemFile):
    ask: Callable[[int], str]
    tell: Callable[[str], None]

    def __init__(self, source: str, seconds: int) -> None:
        super().__init__()
        self.source, self.seconds = source, seconds
        # An earlier problem file has left its last draws here.
        boardgen_random.draw = random.Random(0).randint
        self.recursion_limit = 1000

    def write(self, line: bytes) -> None:
        self.tell(line.decode())

    def more(self, site: int) -> str:
        return self.ask(site)

    def stop(self) -> NoReturn:
        raise Mistake

    def look(self, _number: int, frame: types.FrameType | None) -> None:
        if frame and frame.f_lineno and self.entered:
            # The signal keeps coming, and must not bring a look inside this one.
            self.entered = None
            self.report_hang(frame, self.seconds)

    def serve(self, request: str, ask: Callable[[int], str], tell: Callable[[str], None]) -> None:
        """An empty request loads the file. Afterwards, the solutions get the real random back."""
        self.ask, self.tell = ask, tell
        signal.signal(signal.SIGINT, self.look)
        sys.setrecursionlimit(self.recursion_limit)
        boardgen_random.install()
        try:
            if request:
                self.answer(request)
            else:
                self.load(self.source)
        except Mistake:
            pass
        finally:
            vars(random).update(USUAL_RANDOM)
            self.recursion_limit = sys.getrecursionlimit()
