package main

import (
	"bufio"
	"fmt"
	"os"
)

var in, out = bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
var best = -1000

func main() {
	defer out.Flush()
	var n, number, here int
	for fmt.Fscan(in, &n); n > 0; n-- {
		fmt.Fscan(in, &number)
		if here < 0 {
			here = 0
		}
		here += number // HERE
		if here > best {
			best = here
		}
	}
	fmt.Fprintln(out, best)
}
