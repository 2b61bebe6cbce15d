// The solution goes here.

fun main() {
    val numbers = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+")).map(String::toInt)
    val side = numbers[0]
    val grids = numbers.drop(1).chunked(side) { it.toIntArray() }.chunked(side) { it.toTypedArray() }

    // The solution's own output must not disturb the judge.
    val out = System.out
    System.setOut(System.err)
    val file = java.lang.invoke.MethodHandles.lookup().lookupClass()
    val owner = if (file.declaredMethods.any { it.name == "solution" }) file else Class.forName("Solution")
    val method = owner.declaredMethods.first { it.name == "solution" && it.parameterCount == grids.size }
    val instance = owner.declaredConstructors.firstOrNull()?.apply { isAccessible = true }?.newInstance()
    out.println(method.invoke(instance, *grids.toTypedArray()))
}
