// The solution goes here.
fun main() {
    println("EXPECTED")
    val actual = OWNER.solution(ARGUMENTS)
    println("actual:   " + arrayOf<Any?>(actual).contentDeepToString().removeSurrounding("[", "]"))
}
