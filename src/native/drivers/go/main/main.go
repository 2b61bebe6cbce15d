// Only the process of a case gets this far: see the driver's init.
package main

import "own"

func main() {
	own.BoardgenSolve()
}
