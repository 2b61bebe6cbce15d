"""Runs a problem file in a process of its own, for ../../problem_file.rs."""

from __future__ import annotations

import _thread
import os
import sys
import time
from typing import NoReturn

# Under PYTHONSAFEPATH, Python does not look beside a script.
sys.path.insert(0, os.path.dirname(__file__))
import boardgen_random  # noqa: E402
from boardgen_draws import FILE_NAME  # noqa: E402
from boardgen_problem import ProblemFile  # noqa: E402

REQUESTS = open(sys.argv[1], "rb")
REPLIES = open(sys.argv[2], "wb")
MOST_SECONDS = int(sys.argv[3])
sys.argv = [FILE_NAME]


class InProcess(ProblemFile):
    def write(self, line: bytes) -> None:
        REPLIES.write(line + b"\n")
        REPLIES.flush()

    def more(self, site: int) -> str:
        self.reply("more", site)
        return REQUESTS.readline().decode()

    def stop(self) -> NoReturn:
        os._exit(0)


def watch(file: ProblemFile, thread: int) -> None:
    while True:
        time.sleep(0.25)
        since = file.entered
        if since is None:
            continue
        if max(time.process_time() - since[0], (time.monotonic() - since[1]) / 3) > MOST_SECONDS:
            file.report_hang(sys._current_frames()[thread], MOST_SECONDS)


def main() -> None:
    with open(os.path.join(os.path.dirname(__file__), "source.txt"), encoding="utf-8") as text:
        source = text.read()
    file = InProcess()
    _thread.start_new_thread(watch, (file, _thread.get_ident()))
    boardgen_random.install()
    file.load(source)
    for request in REQUESTS:
        file.answer(request.decode())


main()
