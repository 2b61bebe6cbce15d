val reader = System.`in`.bufferedReader()
var best = -1000

fun main() {
    reader.readLine()
    var here = 0
    for (number in reader.readLine().split(" ").map { it.toInt() }) {
        here = maxOf(number, here + number) // HERE
        best = maxOf(best, here)
    }
    println(best)
}
