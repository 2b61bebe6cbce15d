#!/usr/bin/env python3
"""Measures how soon a fuzzer finds a planted bug, from an empty corpus. See docs/fuzzing.md.

Times are CPU seconds until the process ends, so they include shrinking and printing the finding.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = ROOT / "fuzz" / "target"
LIMIT = 20
FINDING = re.compile(r"the solver (and the oracle differ|panicked)")


@dataclass
class Bug:
    problem: str
    name: str
    environment: dict[str, str]
    needs: str = ""


def cargo(*arguments: str) -> None:
    subprocess.run(["cargo", *arguments], cwd=ROOT, check=True)


def build_target(folder: str, name: str) -> Path:
    """Builds as `cargo fuzz run` does by default, with the address sanitizer."""
    cargo("fuzz", "build", "--fuzz-dir", folder, "--target-dir", str(BUILDS), name)
    return next(BUILDS.glob(f"*/release/{name}"))


def build_plain(name: str) -> Path:
    builds = BUILDS / "plain"
    manifest = "--manifest-path=fuzz/slips/Cargo.toml"
    cargo("build", "--release", manifest, f"--target-dir={builds}", f"--bin={name}")
    return builds / "release" / name


def slips() -> list[Bug]:
    lines = (ROOT / "fuzz" / "slips" / "slips.txt").read_text().splitlines()
    rows = (line.split(maxsplit=4) for line in lines if not line.startswith("#"))
    return [
        Bug(problem, name, {"SLIP": f"{problem} {limit} {value}"}, needs)
        for problem, name, limit, value, needs in rows
    ]


def faults(gen: str) -> list[Bug]:
    bugs = []
    for problem in ("block", "puzzle"):
        for line in subprocess.check_output([gen, "faults", problem], text=True).splitlines():
            name = line.split()[0]
            bugs.append(Bug(problem, name, {"BOARDGEN_FAULT": name}))
    return bugs


def search(program: Path, bug: Bug, seed: int, limit: int = LIMIT) -> tuple[float, int] | None:
    """The seconds to the finding and the N of its shrunk case, or None if there is none in time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as scratch:
        run = subprocess.run(
            [str(program), str(seed) if program.name == "uniform" else f"-seed={seed}"],
            cwd=scratch,
            env={**os.environ, **bug.environment, "ASAN_OPTIONS": "symbolize=0"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)),
            capture_output=True,
            text=True,
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    record = re.search(r'^\{"problem".*', run.stderr, re.MULTILINE)
    if record and FINDING.search(run.stderr):
        return seconds, json.loads(record.group())["n"]
    if seconds < limit - 1:
        sys.exit(f"{program.name} ended without a finding on {bug.name}:\n{run.stderr[-2000:]}")
    return None


def measure(program: Path, bug: Bug, runs: int) -> list[tuple[float, int]]:
    """The findings of the runs up to the first miss."""
    findings = []
    for seed in range(1, runs + 1):
        finding = search(program, bug, seed)
        if finding is None:
            break
        findings.append(finding)
    return findings


def cell(findings: list[tuple[float, int]], runs: int) -> str:
    if len(findings) < runs:
        return f"missed in run {len(findings) + 1}"
    seconds = [time for time, _ in findings]
    return f"{statistics.median(seconds):.2f} ({max(seconds):.1f})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=["slips", "faults"])
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--every", type=int, default=1, help="take only every so many bugs")
    parser.add_argument("--compare", action="store_true", help="also try slips in two other ways")
    parser.add_argument("--gen", default="gen", help="the program that lists the faults")
    options = parser.parse_args()

    others = []
    if options.kind == "slips":
        bugs = slips()
        programs = dict.fromkeys(("block", "puzzle"), build_target("fuzz/slips", "mutated"))
        for problem, program in programs.items():
            if search(program, Bug(problem, "no slip", {"SLIP": f"{problem} none 0"}), 1, limit=5):
                sys.exit(f"the {problem} solver is wrong without a slip")
        if options.compare:
            others = [build_target("fuzz/slips", "small-only"), build_plain("uniform")]
    else:
        bugs = faults(options.gen)
        programs = {problem: build_target("fuzz", problem) for problem in ("block", "puzzle")}

    titles = ["bug", "needs", "N shown", "median (worst)", *(other.name for other in others)]
    print("|", " | ".join(titles), "|\n" + "| --- " * len(titles) + "|")
    times, missed = [], 0
    for bug in bugs[:: options.every]:
        ours, *theirs = [measure(it, bug, options.runs) for it in [programs[bug.problem], *others]]
        times += [time for time, _ in ours]
        missed += len(ours) < options.runs
        shown = str(max((size for _, size in ours), default=""))
        cells = [cell(findings, options.runs) for findings in [ours, *theirs]]
        row = [f"{bug.problem} `{bug.name}`", bug.needs, shown, *cells]
        print("|", " | ".join(row), "|", flush=True)
    print(f"\n{missed} missed. The median of all runs is {statistics.median(times):.2f} s.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
