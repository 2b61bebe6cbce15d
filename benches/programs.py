"""Sets the rate of small cases for whole programs beside a shell loop's and oj's.

Usage: python3 benches/programs.py GEN. It needs oj, g++, Java and Node.
"""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GEN_CASES = 4000
LOOP_CASES = 60
PYTHON = sys.executable
# For each program of tests/solutions/programs: how it is built, and how it is run.
LANGUAGES = {
    "runs.py": ("true", f"{PYTHON} runs.py"),
    "runs.java": ("cp runs.java Main.java && javac Main.java", "java Main"),
    "runs.js": ("true", "node runs.js"),
    "runs.cpp": ("g++ -O2 runs.cpp -o runs", "./runs"),
}


def seconds(script: str, folder: Path) -> tuple[float, bytes]:
    start = time.monotonic()
    done = subprocess.run(["sh", "-ec", script], cwd=folder, check=True, capture_output=True)
    return time.monotonic() - start, done.stdout


def rates(gen: str, file: str, folder: Path) -> list[float]:
    """Of gen, a shell loop and oj. All run the same three programs, and no build is counted."""
    build, run = LANGUAGES[file]
    stress = f"{gen} stress p.py {file} --against brute.py --seed 1 --json --start 0 --count"
    seconds(f"{build}; {stress} 1", folder)
    own, report = seconds(f"{stress} {GEN_CASES}", folder)
    generate, brute = f"{PYTHON} p.py", f"{PYTHON} brute.py"
    one = f"{generate} >in; {brute} <in >a; {run} <in >b; diff -wB a b"
    loop, _ = seconds(f"for _ in $(seq {LOOP_CASES}); do {one}; done", folder)
    make = f"oj g/i '{generate}' {LOOP_CASES} -j 2; oj g/o -c '{brute}' -j 2"
    oj, _ = seconds(f"rm -rf test; {make}; oj t -N -c '{run}' -j 2", folder)
    return [json.loads(report)["compared"] / own, LOOP_CASES / loop, LOOP_CASES / oj]


def main(gen: str, folder: Path) -> None:
    examples = ROOT / "examples" / "problems"
    (folder / "p.py").write_text((examples / "runs.py").read_text().replace("100_000", "10"))
    shutil.copy(examples / "runs" / "brute.py", folder)
    print("| program | gen | shell loop | oj | times the loop | times oj |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for file in LANGUAGES:
        shutil.copy(ROOT / "tests" / "solutions" / "programs" / file, folder)
        own, loop, oj = rates(gen, file, folder)
        print(f"| {file} | {own:.0f} | {loop:.0f} | {oj:.0f} | {own / loop:.0f} | {own / oj:.0f} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(str(Path(sys.argv[1]).resolve()), Path(scratch))
