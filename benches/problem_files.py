"""Sets problem files beside a shell loop, Hypothesis's randoms() and a built-in problem.

Usage: python3 benches/problem_files.py GEN. It needs the package hypothesis, and Linux.
"""

from __future__ import annotations

import json
import multiprocessing
import random
import re
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import hypothesis
from hypothesis import strategies

EXAMPLES = Path(__file__).resolve().parent.parent / "examples" / "problems"
# Hypothesis is stopped after so many seconds for one bug.
PATIENCE = 20
SMALL_CASES = 2000
LOOP_CASES = 30

# A wrong solution is a problem's reference with one change.
BUGS = [
    ("prices", "- days + 1))", "- days + (len(prices) == days)))"),
    ("prices", "sum(prices[i : i + days])", "sum(set(prices[i : i + days]))"),
    ("prefixes", "b.startswith(a)", "a in b"),
    ("tree", "(a, b), (b, a):", "(a, b), (b, a):\n                depths.setdefault(n, 1)"),
    ("roads", "in range(n):", "in range(2):"),
    ("roads", "return times", "return [it % 2**31 for it in times]"),
    ("maze", "[goal[0], goal[1]]", "[goal[0], goal[1]] and sum(goal)"),
    ("pairs", "combinations(numbers, 2)", "combinations(set(numbers), 2)"),
]

# What a learner runs once for each case, without gen.
GENERATE = """import json; from prices import *
random.randint = lambda a, b: random.randrange(a, min(b, 8) + 1)
print(json.dumps(generate()))"""
SOLVE = "import json; from {} import solution; print(solution(*json.loads(input())))"
MILLION = """import random
def generate(): return [random.randint(1, 10**9) for _ in range(random.randint(1, 10**6))]
"""
LARGEST_NUMBER = """import random
def generate(): return [random.randint(0, 1000) for _ in range(random.randint(1, 100_000))]
def solution(numbers):
    texts = sorted(map(str, numbers), key=lambda it: it * 4, reverse=True)
    return "".join(texts).lstrip("0") or "0"
"""


def size(value: Any) -> int:
    if isinstance(value, (list, tuple)):
        return sum(map(size, value))
    return len(value) if isinstance(value, str) else 1


def stress(gen: str, *arguments: object) -> tuple[float, Any]:
    start = time.monotonic()
    command = [gen, "stress", *map(str, arguments), "--seed", "1", "--json"]
    report = json.loads(subprocess.run(command, capture_output=True).stdout)
    return time.monotonic() - start, report


def with_hypothesis(problem: Path, wrong: Path, smallest: Any) -> None:
    """Keeps the size of the smallest failure so far in `smallest`."""
    module, solution = runpy.run_path(str(problem)), runpy.run_path(str(wrong))["solution"]

    @hypothesis.seed(1)
    @hypothesis.settings(
        max_examples=SMALL_CASES,
        deadline=None,
        database=None,
        suppress_health_check=list(hypothesis.HealthCheck),
        phases=[hypothesis.Phase.generate, hypothesis.Phase.shrink],
    )
    @hypothesis.given(strategies.randoms(use_true_random=False))
    def agree(draws: random.Random) -> None:
        module["generate"].__globals__["random"] = draws
        made = module["generate"]()
        arguments = made if isinstance(made, tuple) else (made,)
        if solution(*arguments) != module["solution"](*arguments):
            smallest.value = min(size(arguments), smallest.value or sys.maxsize)
            raise AssertionError

    try:
        agree()
    except AssertionError:
        pass


def compare_searches(gen: str, folder: Path) -> None:
    print("| problem | gen: s | values | Hypothesis: s | values |\n| --- | --- | --- | --- | --- |")
    totals = [0.0, 0.0]
    for name, old, new in BUGS:
        problem, wrong = folder / f"{name}.py", folder / "wrong.py"
        # Hypothesis does not get the examples, so gen does not either.
        source = (EXAMPLES / problem.name).read_text().split("\nexamples =")[0]
        assert old in source, old
        problem.write_text(source)
        wrong.write_text(source.replace(old, new))
        seconds, report = stress(gen, problem, wrong)
        values = size(report["case"]["args"]) if "case" in report else "missed"

        smallest = multiprocessing.Value("q", 0)
        process = multiprocessing.Process(target=with_hypothesis, args=(problem, wrong, smallest))
        start = time.monotonic()
        process.start()
        process.join(PATIENCE)
        process.kill()
        other = time.monotonic() - start
        print(f"| {name} | {seconds:.2f} | {values} | {other:.2f} | {smallest.value or 'missed'} |")
        totals = [totals[0] + seconds, totals[1] + other]
    print(f"\nHypothesis takes {totals[1] / totals[0]:.1f} times as long.")


def compare_rates(gen: str, folder: Path) -> None:
    problem, right = EXAMPLES / "prices.py", EXAMPLES / "prices" / "right.py"
    for path in problem, right:
        (folder / path.name).write_text(path.read_text())
    python, reference, solution = sys.executable, SOLVE.format("prices"), SOLVE.format("right")
    loop = f"""for _ in $(seq {LOOP_CASES}); do
        {python} -c '{GENERATE}' >case; {python} -c '{reference}' <case >a
        {python} -c '{solution}' <case >b; cmp a b || exit; done"""
    start = time.monotonic()
    subprocess.run(["sh", "-c", loop], cwd=folder, check=True)
    loop_rate = LOOP_CASES / (time.monotonic() - start)
    seconds, report = stress(gen, problem, right, "--start", 0, "--count", SMALL_CASES)
    rate = report["cases"] / seconds
    print(f"Small cases: {rate:.0f} a second, {rate / loop_rate:.0f} times a shell loop's rate.")


def peak_megabytes(command: list[str]) -> int:
    """Of the command's own process, without its children."""
    process, peak = subprocess.Popen(command, stdout=subprocess.DEVNULL), 0
    while process.poll() is None:
        status = Path(f"/proc/{process.pid}/status").read_text()
        peak = max([peak, *map(int, re.findall(r"VmHWM:\s*(\d+)", status))])
        time.sleep(0.01)
    return peak // 1024


def measure_waits(gen: str, folder: Path) -> None:
    for file in "prices/wrong.py", "prices/right.py", "pairs/right.py", "pairs/wrong.py":
        seconds, report = stress(gen, EXAMPLES / f"{Path(file).parent}.py", EXAMPLES / file)
        print(f"{file}: {report['verdict']} in {seconds:.2f} s")
    problem, right = folder / "million.py", folder / "right.py"
    for answer in "sum", "sorted":
        problem.write_text(MILLION + f"def solution(a): return {answer}(a)")
        right.write_text(f"def solution(a): return {answer}(a[::-1])")
        peak = peak_megabytes([gen, "stress", str(problem), str(right), "--seed", "1"])
        print(f"A million values, with {answer}() as the answer: {peak} MB")


def compare_with_built_in(gen: str, folder: Path) -> None:
    problem, right = folder / "largest.py", folder / "Solution.java"
    problem.write_text(LARGEST_NUMBER)
    rates = []
    for name in "42746", str(problem):
        start = time.monotonic()
        command = [gen, name, "--seed", "1", "--count", "400"]
        records = subprocess.run(command, capture_output=True, check=True).stdout
        rates.append(records.count(b'"expected"') / (time.monotonic() - start))
        print(f"{Path(name).name}: {rates[-1]:.0f} answered cases a second, {len(records)} bytes")
    print(f"The built-in problem has {rates[0] / rates[1]:.1f} times the rate.")
    wrong = (EXAMPLES.parent / right.name).read_text()
    right.write_text(wrong.replace("return ", 'return texts.get(0).equals("0") ? "0" : '))
    for build in "with its build", "cached":
        seconds, report = stress(gen, right)
        print(
            f"Java, {build}: {report['verdict']} in {seconds:.2f} s, {report['compared']} compared"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare_searches(sys.argv[1], Path(scratch))
        compare_rates(sys.argv[1], Path(scratch))
        measure_waits(sys.argv[1], Path(scratch))
        compare_with_built_in(sys.argv[1], Path(scratch))
