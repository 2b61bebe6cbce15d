package main

// The solution goes here.
func main() {
	reproFmt.Println("EXPECTED")
	actual, _ := reproJSON.Marshal(solution(ARGUMENTS))
	reproFmt.Println("actual:  ", string(actual))
}
