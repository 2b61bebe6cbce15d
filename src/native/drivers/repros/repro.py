# ruff: noqa: F821
# The solution goes here.
print("EXPECTED")
print("actual:  ", solution(ARGUMENTS))
raise SystemExit
