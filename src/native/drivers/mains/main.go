package main

import (
	boardgenFmt "fmt"
	boardgenOS "os"
	boardgenReflect "reflect"
)

// The solution goes here.

// The solution's own output must not disturb the judge, not even that of its init.
var boardgenOut = func() (out *boardgenOS.File) {
	out, boardgenOS.Stdout = boardgenOS.Stdout, boardgenOS.Stderr
	return
}()

func main() {
	var side int
	boardgenFmt.Scan(&side)
	function := boardgenReflect.ValueOf(solution)
	grids := make([]boardgenReflect.Value, function.Type().NumIn())
	for at := range grids {
		grid := make([][]int, side)
		for row := range grid {
			grid[row] = make([]int, side)
			for column := range grid[row] {
				boardgenFmt.Scan(&grid[row][column])
			}
		}
		grids[at] = boardgenReflect.ValueOf(grid)
	}
	boardgenFmt.Fprintln(boardgenOut, function.Call(grids)[0])
}
