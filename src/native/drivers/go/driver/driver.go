// Package driver starts the program again for each case, so that each sees fresh globals.
// The protocol is in ../../../solution/driver.rs.
package driver

import (
	"bufio"
	"bytes"
	"encoding/json"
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
	isProgram = os.Getenv("BOARDGEN_PROGRAM") != ""
)

// This runs before the user's package is initialised, so the process that serves never initialises it.
func init() {
	if os.Getenv(caseVariable) == "" {
		serve()
		os.Exit(0)
	}
	os.Args = []string{arguments[0]}
	if !isProgram {
		request, _ = io.ReadAll(os.Stdin)
		os.Stderr = os.Stdout
	}
}

func serve() {
	requests, _ := os.Open(arguments[1])
	replies, _ := os.OpenFile(arguments[2], os.O_WRONLY, 0)
	fmt.Fprintln(replies, "ready 0 0 0")
	for lines := bufio.NewReader(requests); ; {
		request, err := lines.ReadBytes('\n')
		if err != nil {
			return
		}
		runApart(request, replies)
	}
}

func runApart(request []byte, replies io.Writer) {
	child := exec.Command(arguments[0], arguments[1:]...)
	child.Env = append(os.Environ(), caseVariable+"=yes")
	child.Stdin, child.Stdout = bytes.NewReader(request), os.Stderr
	if isProgram {
		os.Stdin.Seek(0, io.SeekStart)
		child.Stdin, child.Stdout = os.Stdin, os.Stdout
	}
	printed, err := child.StderrPipe()
	if err != nil || child.Start() != nil {
		fmt.Fprintln(replies, "no-process 0 0 0")
		return
	}
	kind, text, lines := listen(bufio.NewReaderSize(printed, 1<<16), replies)
	child.Wait()
	if kind == "" {
		kind, text = "exit", strconv.Itoa(child.ProcessState.ExitCode())
	}
	if kind != "value" {
		text = fmt.Sprintf("%.400s", text)
	}
	cpu := child.ProcessState.UserTime() + child.ProcessState.SystemTime()
	fmt.Fprintf(replies, "%s %d 0 %s %s\n", kind, cpu.Microseconds(), strings.Join(lines, ","), text)
}

// listen passes on what the solution prints, until its answer or the runtime's account of a crash.
// No program can catch a stack overflow, so every crash is read from that account.
func listen(printed *bufio.Reader, replies io.Writer) (kind, text string, lines []string) {
	for {
		raw, err := printed.ReadSlice('\n')
		own, reply, hasReply := strings.Cut(string(raw), mark)
		if hasReply && err == bufio.ErrBufferFull {
			rest, _ := printed.ReadString('\n')
			reply += rest
		}
		_, crash, hasCrashed := strings.Cut(own, "panic: ")
		if !hasCrashed {
			_, crash, hasCrashed = strings.Cut(own, "fatal error: ")
		}
		if hasCrashed && lines == nil {
			kind, text = kindOf(crash), strings.TrimSpace(strings.ToValidUTF8(crash, "?"))
		} else if kind != "" && lines != nil && strings.HasPrefix(own, "goroutine ") {
			// The stacks of the other goroutines follow.
			io.Copy(io.Discard, printed)
		} else if kind != "" && len(lines) < 40 {
			lines = append(lines, ownLines(own)...)
		} else if kind == "" && !strings.HasPrefix(own, "runtime: ") {
			os.Stderr.WriteString(own)
		}
		if name, rest, _ := strings.Cut(strings.TrimSpace(reply), " "); name == "sample" {
			fmt.Fprintln(replies, name, "0 0", rest)
		} else if strings.HasPrefix(name, "note-") {
			fmt.Fprintln(replies, name, "0 0 0", rest)
		} else if hasReply {
			return name, rest, nil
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

// Run does the work of a case, which may be a whole program.
func Run(work func()) {
	stack, _ := strconv.Atoi(stackSize)
	debug.SetMaxStack(stack)
	if arguments[5] == "sampled" {
		go sample()
	}
	work()
}

// Solve calls the user's function with the case.
func Solve(solution any) {
	function := reflect.ValueOf(solution)
	if function.Kind() != reflect.Func || function.Type().NumOut() != 1 {
		send("no-solution", "")
		return
	}
	send("note-declared", codesOf(function.Type()))
	var answer reflect.Value
	Run(func() { answer = function.Call(readArguments(function.Type()))[0] })
	if answer.CanFloat() {
		send("note-return-type", answer.Type())
	}
	send("value", asJSON(answer))
}

func codesOf(function reflect.Type) string {
	codes := make([]string, function.NumIn())
	for at := range codes {
		codes[at] = codeOf(function.In(at))
	}
	return strings.Join(codes, ",") + " " + codeOf(function.Out(0))
}

// Go's int has 64 bits, but the judge's templates use it only where 32 will do.
var letters = map[reflect.Kind]string{
	reflect.Int: "I", reflect.Int32: "I", reflect.Int64: "J", reflect.Float32: "D", reflect.Float64: "D", reflect.Bool: "Z", reflect.String: "S",
}

func codeOf(it reflect.Type) string {
	if it.Kind() == reflect.Slice {
		return "[" + codeOf(it.Elem())
	} else if letter, isKnown := letters[it.Kind()]; isKnown {
		return letter
	}
	return "?"
}

func readArguments(function reflect.Type) (values []reflect.Value) {
	decoder := json.NewDecoder(bytes.NewReader(request))
	decoder.Token()
	for at := 0; at < function.NumIn(); at++ {
		value := reflect.New(function.In(at))
		decoder.Decode(value.Interface())
		values = append(values, clipped(value.Elem()))
	}
	return
}

// The decoder leaves room at the end of a slice, into which a solution could slice or append unnoticed.
func clipped(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Slice {
		value.SetCap(value.Len())
		for at := 0; at < value.Len(); at++ {
			clipped(value.Index(at))
		}
	}
	return value
}

// The library would write an empty slice that was never made as null.
func asJSON(value reflect.Value) string {
	if value.Kind() == reflect.Slice {
		items := make([]string, value.Len())
		for at := range items {
			items[at] = asJSON(value.Index(at))
		}
		return "[" + strings.Join(items, ",") + "]"
	}
	if text, err := json.Marshal(value.Interface()); err == nil {
		return string(text)
	}
	return fmt.Sprint(value)
}

func sample() {
	trace := make([]byte, 1<<16)
	for range time.Tick(7 * time.Millisecond) {
		if lines := ownLines(string(trace[:runtime.Stack(trace, true)])); len(lines) > 0 {
			send("sample", strings.Join(lines, ","))
		}
	}
}
