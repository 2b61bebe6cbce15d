"""Calls a solution for one request after another. ../../solution/driver.rs has the protocol."""

from __future__ import annotations

import _thread
import gc
import os
import signal
import sys
import traceback
from json import loads
from os import getpid
from time import process_time, sleep
from types import FrameType
from typing import Sequence

# Under PYTHONSAFEPATH, Python does not look beside a script.
sys.path.insert(0, os.path.dirname(__file__))
from boardgen_file import File, flush_output, run  # noqa: E402

IS_PROGRAM = "BOARDGEN_PROGRAM" in os.environ
if IS_PROGRAM:
    from boardgen_program import run  # noqa: F811

REQUESTS = open(sys.argv[1], "rb")
REPLIES = open(sys.argv[2], "wb", buffering=0)
PARAMETER_COUNT = len(sys.argv[3].split(","))
FILE_NAME, MODE = sys.argv[4:6]
SKIPS_TRIAL_CALLS = sys.argv[6] == "skip"
DRIVER_PID = getpid()
SAMPLE_INTERVAL = 0.005
FLUSH_INTERVAL = 0.01
STOP_INTERVAL = 0.01
sys.argv = [FILE_NAME]


def reply(kind: str, text: str = "", lines: Sequence[int] = (), seconds: float = 0) -> None:
    if getpid() != DRIVER_PID:  # The solution forked, and its child came back.
        os._exit(0)
    one_line = text if kind == "value" else " ".join(text[:400].splitlines())
    places = ",".join(map(str, lines))
    message = f"{kind} {int(seconds * 1e6)} {peak_kilobytes()} {places} {one_line}\n"
    REPLIES.write(message.encode(errors="replace"))


def note(kind: str, text: str, lines: Sequence[int]) -> None:
    """Nothing is left out of a whole program, so there is nothing to warn of."""
    if not (IS_PROGRAM and kind.startswith("note-")):
        reply(kind, text, lines)


def peak_kilobytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak // 1024 if sys.platform == "darwin" else peak


def start_sampling(file: File) -> None:
    def sample(frame: FrameType | None) -> None:
        lines = file.own_lines(traceback.walk_stack(frame))
        if lines:
            reply("sample", "", lines)

    def on_signal(_signal: int, frame: FrameType | None) -> None:
        sample(frame)
        # A timer that repeats by itself could interrupt a sample with the next one.
        signal.setitimer(signal.ITIMER_PROF, SAMPLE_INTERVAL)

    def keep_sampling(thread: int) -> None:
        sys.setswitchinterval(1e-6)
        while True:
            sleep(SAMPLE_INTERVAL)
            # A program's main thread mostly waits for any other.
            frames = sys._current_frames()
            others = (it for key, it in frames.items() if key not in (thread, _thread.get_ident()))
            sample(next(others, frames[thread]))

    has_threads = {"threading", "Thread"} & file.libraries.keys()
    # Another thread runs when this one lets go of the interpreter's lock, as in a print, and so its
    # samples lean to such lines. A signal comes at any line, but Windows has none.
    if sys.platform == "win32" or (IS_PROGRAM and has_threads):
        _thread.start_new_thread(keep_sampling, (_thread.get_ident(),))
    else:
        signal.signal(signal.SIGPROF, on_signal)
        signal.setitimer(signal.ITIMER_PROF, SAMPLE_INTERVAL)


class Overrun(BaseException):
    """Stops the solution. It comes again and again, in case the solution catches it."""


class Timer:
    """Ends a case at its time limit, which spares gen a new process. Windows has no such timer."""

    def __init__(self, file: File) -> None:
        self.file = file
        # The solution's lines on the stack when it was first stopped.
        self.lines: list[int] = []
        if sys.platform != "win32":
            signal.signal(signal.SIGVTALRM, self.stop)

    def stop(self, _signal: int, frame: FrameType | None) -> None:
        stack = list(traceback.walk_stack(frame))
        lines = self.file.own_lines(stack)
        # A library that is half loaded would stay so.
        if lines and not any("importlib" in it.f_code.co_filename for it, _ in stack):
            self.lines = self.lines or lines
            raise Overrun

    def set(self, seconds: float) -> None:
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds and STOP_INTERVAL)


def keep_flushing() -> None:
    """A timeout kills without warning, and would lose the line that was being printed."""
    while True:
        sleep(FLUSH_INTERVAL)
        flush_output()


def serve(file: File) -> None:
    # The collector then looks only at what a case has made, which takes microseconds.
    gc.freeze()
    if MODE == "sampled":
        start_sampling(file)
    if MODE == "detailed" and not IS_PROGRAM:
        _thread.start_new_thread(keep_flushing, ())
    timer = Timer(file)
    reply("ready")
    for line in REQUESTS:
        limit, request = line.split(b" ", 1)
        arguments = loads(request)[:PARAMETER_COUNT]
        start = process_time()
        timer.set(float(limit) if MODE == "quick" else 0)
        kind, text, lines = run(file, arguments, MODE == "detailed")
        timer.set(0)
        seconds = process_time() - start
        if timer.lines:
            kind = "timeout!" if kind.endswith("!") else "timeout"
            text, lines, timer.lines = "", timer.lines, []
        reply(kind, text, lines, seconds)
        gc.collect()


def main() -> None:
    with open(os.path.join(os.path.dirname(__file__), "source.txt"), encoding="utf-8") as text:
        source = text.read()
    try:
        file = File(source, FILE_NAME, SKIPS_TRIAL_CALLS, note, MODE == "sampled")
    except (ImportError, SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        sys.stderr.flush()
        return reply("broken")
    serve(file)


if sys.platform == "win32":
    # There the size of the main thread's stack is fixed, and another's must be under 256 MB.
    import threading

    threading.stack_size(min(int(os.environ["BOARDGEN_STACK"]), 255 << 20))
    server = threading.Thread(target=main)
    server.start()
    server.join()
else:
    main()
