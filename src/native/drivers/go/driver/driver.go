// Package driver starts the program again for each case, so that each sees fresh globals.
// The protocol is in ../../../solution/driver.rs.
package driver

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
)

// The process of a case has this variable, and sends its replies on standard error, after the mark.
const (
	caseVariable = "BOARDGEN_CASE"
	mark         = "\x00boardgen "
)

// Go has no types for its crashes, so only their words tell them apart.
var kinds = [][2]string{
	{"out of memory", "memory"},
	{"stack overflow", "crash-overflow"},
	{"index out of range", "crash-index"},
	{"slice bounds out of range", "crash-index"},
	{"nil ", "crash-nothing"},
	{"divide by zero", "crash-division"},
	{"interface conversion", "crash-type"},
}

// The case, in its own process, and what the solution is free to change, as it was at the start.
var (
	request   []byte
	errors    = os.Stderr
	arguments = os.Args
	stackSize = os.Getenv("BOARDGEN_STACK")
)

// This runs before the user's package is initialised, so the process that serves never initialises it.
func init() {
	if os.Getenv(caseVariable) == "" {
		serve()
		os.Exit(0)
	}
	request, _ = io.ReadAll(os.Stdin)
	os.Args, os.Stderr = []string{arguments[0]}, os.Stdout
}

func serve() {
	requests, _ := os.Open(arguments[1])
	replies, _ := os.OpenFile(arguments[2], os.O_WRONLY, 0)
	fmt.Fprintln(replies, "ready 0 0 0")
	for side := []byte{0}; ; {
		if _, err := io.ReadFull(requests, side); err != nil {
			return
		}
		cells := make([]byte, gridCount()*int(side[0])*int(side[0]))
		io.ReadFull(requests, cells)
		runApart(append(side[:1:1], cells...), replies)
	}
}

func gridCount() int {
	count, _ := strconv.Atoi(arguments[3])
	return count
}

func runApart(request []byte, replies io.Writer) {
	child := exec.Command(arguments[0], arguments[1:]...)
	child.Env = append(os.Environ(), caseVariable+"=yes")
	child.Stdin, child.Stdout = bytes.NewReader(request), os.Stderr
	printed, err := child.StderrPipe()
	if err != nil || child.Start() != nil {
		fmt.Fprintln(replies, "no-process 0 0 0")
		return
	}
	kind, text, line := listen(bufio.NewReaderSize(printed, 1<<16), replies)
	child.Wait()
	if kind == "" {
		kind, text = "exit", strconv.Itoa(child.ProcessState.ExitCode())
	}
	cpu := child.ProcessState.UserTime() + child.ProcessState.SystemTime()
	fmt.Fprintf(replies, "%s %d 0 %d %.400s\n", kind, cpu.Microseconds(), line, text)
}

// listen passes on what the solution prints, until its answer or the runtime's account of a crash.
// No program can catch a stack overflow, so every crash is read from that account.
func listen(printed *bufio.Reader, replies io.Writer) (kind, text string, line int) {
	for {
		raw, err := printed.ReadSlice('\n')
		own, reply, hasReply := strings.Cut(string(raw), mark)
		_, crash, hasCrashed := strings.Cut(own, "panic: ")
		if !hasCrashed {
			_, crash, hasCrashed = strings.Cut(own, "fatal error: ")
		}
		if hasCrashed && line == 0 {
			kind, text = kindOf(crash), strings.TrimSpace(strings.ToValidUTF8(crash, "?"))
		} else if lines := ownLines(own); kind != "" && line == 0 && len(lines) > 0 {
			line, _ = strconv.Atoi(lines[0])
		} else if kind == "" && !strings.HasPrefix(own, "runtime: ") {
			os.Stderr.WriteString(own)
		}
		if name, rest, _ := strings.Cut(strings.TrimSpace(reply), " "); name == "sample" || strings.HasPrefix(name, "note-") {
			fmt.Fprintln(replies, name, "0 0 0", rest)
		} else if hasReply {
			return name, rest, 0
		}
		if err != nil && err != bufio.ErrBufferFull {
			return
		}
	}
}

func kindOf(crash string) string {
	for _, each := range kinds {
		if strings.Contains(crash, each[0]) {
			return each[1]
		}
	}
	return "crash-other"
}

// ownLines finds the user's lines in a stack trace, the innermost first.
func ownLines(trace string) (lines []string) {
	for _, place := range strings.Split(trace, "/solution.go:")[1:] {
		if words := strings.Fields(place); len(words) > 0 && len(lines) < 40 {
			lines = append(lines, words[0])
		}
	}
	return
}

func send(kind string, text any) {
	fmt.Fprintf(errors, "%s%s %v\n", mark, kind, text)
}

// Solve calls the user's function with the case.
func Solve(solution any) {
	function := reflect.ValueOf(solution)
	if !takesGrids(function) {
		send("no-solution", "func solution([][]int) int")
		return
	}
	if count := function.Type().NumIn(); count != gridCount() {
		send("arity", count)
		return
	}
	stack, _ := strconv.Atoi(stackSize)
	debug.SetMaxStack(stack)
	if arguments[5] == "sampled" {
		go sample()
	}
	answer := function.Call(readGrids())[0]
	if answer.CanFloat() {
		send("note-return-type", answer.Type())
	}
	if answer.Kind() == reflect.String {
		send("value", strconv.Quote(answer.String()))
	} else {
		send("value", answer)
	}
}

func takesGrids(function reflect.Value) bool {
	if function.Kind() != reflect.Func || function.Type().NumOut() != 1 {
		return false
	}
	for at := 0; at < function.Type().NumIn(); at++ {
		if function.Type().In(at) != reflect.TypeOf([][]int{}) {
			return false
		}
	}
	return true
}

func readGrids() (grids []reflect.Value) {
	side, cells := int(request[0]), request[1:]
	for len(cells) > 0 {
		grid := make([][]int, side)
		for row := range grid {
			grid[row] = make([]int, side)
			for column := range grid[row] {
				grid[row][column] = int(cells[column])
			}
			cells = cells[side:]
		}
		grids = append(grids, reflect.ValueOf(grid))
	}
	return
}

func sample() {
	trace := make([]byte, 1<<16)
	for range time.Tick(7 * time.Millisecond) {
		if lines := ownLines(string(trace[:runtime.Stack(trace, true)])); len(lines) > 0 {
			send("sample", strings.Join(lines, " "))
		}
	}
}
