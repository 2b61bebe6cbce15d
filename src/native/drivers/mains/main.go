package main

import (
	boardgenJSON "encoding/json"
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

func boardgenGrid(side int) (grid [][]int) {
	for range make([]bool, side) {
		row := make([]int, side)
		for column := range row {
			boardgenFmt.Scan(&row[column])
		}
		grid = append(grid, row)
	}
	return
}

// The library would write an empty slice that was never made as null.
func boardgenPlain(value boardgenReflect.Value) interface{} {
	if value.Kind() != boardgenReflect.Slice {
		return value.Interface()
	}
	items := make([]interface{}, value.Len())
	for at := range items {
		items[at] = boardgenPlain(value.Index(at))
	}
	return items
}

func main() {
	var side int
	if "FORM" == "grids" {
		boardgenFmt.Scan(&side)
	}
	function, lines := boardgenReflect.ValueOf(solution), boardgenJSON.NewDecoder(boardgenOS.Stdin)
	values := make([]boardgenReflect.Value, function.Type().NumIn())
	for at := range values {
		values[at] = boardgenReflect.New(function.Type().In(at)).Elem()
		if side > 0 {
			values[at] = boardgenReflect.ValueOf(boardgenGrid(side))
		} else {
			lines.Decode(values[at].Addr().Interface())
		}
	}
	encoder := boardgenJSON.NewEncoder(boardgenOut)
	encoder.SetEscapeHTML(false)
	encoder.Encode(boardgenPlain(function.Call(values)[0]))
}
