// The solution goes here.

fun main() {
    val numbers = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+")).map(String::toInt)
    val side = numbers[0]
    val grids = numbers.drop(1).chunked(side) { it.toIntArray() }.chunked(side) { it.toTypedArray() }

    // The solution's own output must not disturb the judge.
    val out = System.out
    System.setOut(System.err)
    out.println(boardgenCall("Solution", grids).toString().removeSuffix(".0"))
}
