// As an editor keeps it: with a package clause and a main.
package main

import (
	"fmt"
	"math/bits"
)

var filled int

func take(grid [][]int, value, row, column int) (cells [][2]int) {
	if row < 0 || column < 0 || row >= len(grid) || column >= len(grid) || grid[row][column] != value {
		return
	}
	grid[row][column] = 2
	for _, step := range []int{-1, 1} {
		cells = append(append(cells, take(grid, value, row+step, column)...), take(grid, value, row, column+step)...)
	}
	return append(cells, [2]int{row, column})
}

func shapes(grid [][]int, value int) map[uint64]int {
	found := map[uint64]int{}
	for at := 0; at < len(grid)*len(grid); at++ {
		cells, best := take(grid, value, at/len(grid), at%len(grid)), uint64(0)
		for turn := 0; turn < 4; turn++ {
			corner, shape := [2]int{99, 99}, uint64(0)
			for index, cell := range cells {
				cells[index] = [2]int{cell[1], -cell[0]}
				for axis := range corner {
					if cells[index][axis] < corner[axis] {
						corner[axis] = cells[index][axis]
					}
				}
			}
			for _, cell := range cells {
				shape |= 1 << (6*(cell[0]-corner[0]) + cell[1] - corner[1])
			}
			if shape > best {
				best = shape
			}
		}
		found[best]++
	}
	return found
}

func solution(game_board [][]int, table [][]int) int {
	pieces := shapes(table, 1)
	for hole, count := range shapes(game_board, 0) {
		if pieces[hole] < count {
			count = pieces[hole]
		}
		filled += count * bits.OnesCount64(hole)
	}
	return filled
}

func main() {
	fmt.Println(solution([][]int{{0}}, [][]int{{1}}))
}
