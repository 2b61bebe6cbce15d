"""Reads a case and calls the solution, without the imports that it lacks."""

import os
import sys

# This file may have the name of a library.
del sys.path[0]
import json  # noqa: E402
from typing import Any  # noqa: E402

SOLUTION = """THE SOLUTION"""

LOADER = """THE LOADER"""


def read(text: str) -> Any:
    if "json" in "FORM":
        return [json.loads(line) for line in text.split("\n") if line]
    side, *cells = map(int, text.split())
    rows = [cells[at : at + side] for at in range(0, len(cells), side)]
    return [rows[at : at + side] for at in range(0, len(rows), side)]


def main() -> None:
    arguments = read(sys.stdin.buffer.read().decode())
    # The solution's own output must not disturb the judge.
    out = os.dup(1)
    os.dup2(2, 1)
    loader = type(sys)("loader")
    exec(LOADER, vars(loader))

    file = loader.File(SOLUTION, "solution.py", False, lambda *note: None)
    kind, text, lines = loader.run(file, arguments, False)
    if kind not in ("value", "other"):
        sys.exit(f"{kind} at lines {lines}: {text}")
    if kind == "value":
        # Some tools compare the text, so it is spelled as the answers are.
        text = json.dumps(json.loads(text), ensure_ascii=False, separators=(",", ":"))
    os.write(out, f"{text}\n".encode())


main()
