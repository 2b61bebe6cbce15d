#!/usr/bin/env bash
# Switches each catalogued fault into its fuzz target, and gives the fuzzer 60 s from an empty corpus.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
missed=0
for problem in block puzzle; do
  cargo fuzz build -s none "$problem"
  for fault in $(cargo run --quiet -- faults "$problem" | cut -d' ' -f1); do
    corpus=$(mktemp -d "$scratch/XXXXXX")
    SECONDS=0
    BOARDGEN_FAULT=$fault cargo fuzz run -s none "$problem" "$corpus" -- \
      -max_total_time=60 -artifact_prefix="$scratch/" >"$scratch/log" 2>&1 || true
    if grep -q 'solver and oracle differ' "$scratch/log"; then
      echo "found  $problem $fault in $SECONDS s"
    else
      echo "MISSED $problem $fault"
      missed=$((missed + 1))
    fi
  done
done
echo "$missed missed"
[ "$missed" -eq 0 ]
