import "sort"

var removed int

type box struct{ top, bottom, first, last int }

func canGo(board [][]int, id int, own *box) bool {
	for row := own.top; row <= own.bottom; row++ {
		for column := own.first; column <= own.last; column++ {
			for up := 0; board[row][column] != id && up <= row; up++ {
				if board[up][column] != 0 {
					return false
				}
			}
		}
	}
	return true
}

func solution(board [][]int) int {
	boxes := map[int]*box{}
	for row := range board {
		for column, id := range board[row] {
			if id != 0 && boxes[id] == nil {
				boxes[id] = &box{row, row, column, column}
			} else if id != 0 {
				columns := []int{boxes[id].first, boxes[id].last, column}
				sort.Ints(columns)
				boxes[id] = &box{boxes[id].top, row, columns[0], columns[2]}
			}
		}
	}
	for range board {
		for id := 1; id <= 200; id++ {
			if own := boxes[id]; own != nil && canGo(board, id, own) {
				for row := own.top; row <= own.bottom; row++ {
					copy(board[row][own.first:own.last+1], []int{0, 0, 0})
				}
				delete(boxes, id)
				removed++
			}
		}
	}
	return removed
}
