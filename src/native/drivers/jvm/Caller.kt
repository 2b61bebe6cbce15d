
// Finds and calls `solution`, for an export and a repro. A Kotlin file cannot hold the driver's Caller.java.
fun boardgenCall(preferred: String, arguments: List<Any>) =
    boardgenCallWith(preferred) { types -> arguments.takeIf { types == arguments.map { it::class.javaPrimitiveType ?: it.javaClass } } }

// `arguments` gives the values for a method's parameters, if they suit.
fun boardgenCallWith(preferred: String, arguments: (List<Class<*>>) -> List<Any>?): Any? {
    val file = java.lang.invoke.MethodHandles.lookup().lookupClass()
    fun family(type: Class<*>): List<Class<*>> = listOf(type) + type.declaredClasses.flatMap(::family)
    val types = (listOf<String>("CLASSES").map { Class.forName(it, false, file.classLoader) } + file).flatMap(::family)
    for (type in types.sortedBy { it.simpleName != preferred }) {
        val methods = generateSequence<Class<*>>(type) { it.superclass }.flatMap { it.declaredMethods.asSequence() }
        val method = methods.find { it.name == "solution" && arguments(it.parameterTypes.toList()) != null } ?: continue
        val isStatic = java.lang.reflect.Modifier.isStatic(method.modifiers)
        if (!isStatic && java.lang.reflect.Modifier.isAbstract(type.modifiers)) continue
        val instance = if (isStatic) null else type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
        method.isAccessible = true
        return method.invoke(instance, *arguments(method.parameterTypes.toList())!!.toTypedArray())
    }
    kotlin.error("there is no solution for these arguments")
}
