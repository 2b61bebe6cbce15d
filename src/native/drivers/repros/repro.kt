// The solution goes here.
fun main() {
    println("EXPECTED")
    val actual = boardgenCall("OWNER", listOf<Any>(ARGUMENTS))
    println("actual:   " + arrayOf<Any?>(actual).contentDeepToString().removeSurrounding("[", "]"))
}
