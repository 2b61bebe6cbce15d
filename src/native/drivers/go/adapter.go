package own

import boardgenDriver "own/driver"

// BoardgenSolve runs one case. It is the only name that the user's package gets from us.
func BoardgenSolve() {
	boardgenDriver.Solve(solution)
}
