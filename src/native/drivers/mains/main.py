import sys

# The solution's own output and its own main part must not disturb the judge.
boardgen_numbers = [int(word) for word in sys.stdin.read().split()]
boardgen_out, sys.stdout = sys.stdout, sys.stderr
__name__ = "solution"

# The solution goes here.


def boardgen_main() -> None:
    side, *cells = boardgen_numbers
    rows = [cells[at : at + side] for at in range(0, len(cells), side)]
    grids = [rows[at : at + side] for at in range(0, len(rows), side)]
    boardgen_out.write(f"{globals()['solution'](*grids)}\n")


boardgen_main()
