
// Finds and calls `solution`, for an export and a repro. A Kotlin file cannot hold the driver's Caller.java.
fun boardgenCall(preferred: String, arguments: List<Any>): Any? {
    val file = java.lang.invoke.MethodHandles.lookup().lookupClass()
    fun family(type: Class<*>): List<Class<*>> = listOf(type) + type.declaredClasses.flatMap(::family)
    val types = (listOf<String>("CLASSES").map { Class.forName(it, false, file.classLoader) } + file).flatMap(::family)
    val parameters = arguments.map { it::class.javaPrimitiveType ?: it.javaClass }
    for (type in types.sortedBy { it.simpleName != preferred }) {
        val methods = generateSequence<Class<*>>(type) { it.superclass }.flatMap { it.declaredMethods.asSequence() }
        val method = methods.find { it.name == "solution" && it.parameterTypes.toList() == parameters } ?: continue
        val isStatic = java.lang.reflect.Modifier.isStatic(method.modifiers)
        if (!isStatic && java.lang.reflect.Modifier.isAbstract(type.modifiers)) continue
        val instance = if (isStatic) null else type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
        method.isAccessible = true
        return method.invoke(instance, *arguments.toTypedArray())
    }
    kotlin.error("there is no solution for these arguments")
}
