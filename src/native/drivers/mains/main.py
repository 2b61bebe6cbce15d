"""Reads a case and calls the solution, without the imports that it lacks."""

import os
import sys

SOLUTION = """THE SOLUTION"""

LOADER = """THE LOADER"""


def main() -> None:
    side, *cells = map(int, sys.stdin.read().split())
    # The solution's own output must not disturb the judge.
    out = os.dup(1)
    os.dup2(2, 1)
    # This file may have the name of a library.
    del sys.path[0]
    loader = type(sys)("loader")
    exec(LOADER, vars(loader))

    rows = [cells[at : at + side] for at in range(0, len(cells), side)]
    grids = [rows[at : at + side] for at in range(0, len(rows), side)]
    file = loader.File(SOLUTION, "solution.py", False, lambda *note: None)
    kind, text, lines = loader.run(file, grids, False)
    if kind not in ("value", "other"):
        sys.exit(f"{kind} at lines {lines}: {text}")
    os.write(out, f"{text}\n".encode())


main()
