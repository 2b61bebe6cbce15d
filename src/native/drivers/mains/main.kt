// The solution goes here.

fun main() {
    val numbers = System.`in`.bufferedReader().readText().trim().split(Regex("\\s+")).map(String::toInt)
    val side = numbers[0]
    val grids = numbers.drop(1).chunked(side) { it.toIntArray() }.chunked(side) { it.toTypedArray() }

    // The solution's own output must not disturb the judge.
    val out = System.out
    System.setOut(System.err)
    val file = java.lang.invoke.MethodHandles.lookup().lookupClass()
    fun family(type: Class<*>): List<Class<*>> = listOf(type) + type.declaredClasses.flatMap(::family)
    val types = (listOf<String>("CLASSES").map { Class.forName(it, false, file.classLoader) } + file).flatMap(::family)
    for (type in types.sortedBy { it.simpleName != "Solution" }) {
        val methods = generateSequence<Class<*>>(type) { it.superclass }.flatMap { it.declaredMethods.asSequence() }
        val method = methods.find { it.name == "solution" && it.parameterTypes.toList() == grids.map { grid -> grid.javaClass } } ?: continue
        val isStatic = java.lang.reflect.Modifier.isStatic(method.modifiers)
        if (!isStatic && java.lang.reflect.Modifier.isAbstract(type.modifiers)) continue
        val instance = if (isStatic) null else type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
        method.isAccessible = true
        out.println(method.invoke(instance, *grids.toTypedArray()).toString().removeSuffix(".0"))
        return
    }
}
