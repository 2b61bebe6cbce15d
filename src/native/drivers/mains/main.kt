// The solution goes here.

fun main() {
    val lines = System.`in`.readBytes().decodeToString().trim().lines()
    val side = lines[0].trim().toIntOrNull() ?: 0
    val texts = if ("FORM" == "json") lines else lines.drop(1).chunked(side) { rows -> rows.joinToString("],[", "[[", "]]") { it.trim().replace(' ', ',') } }

    // The solution's own output must not disturb the judge.
    val out = System.out
    System.setOut(System.err)
    val answer = boardgenCallWith("Solution") { types ->
        runCatching { types.zip(texts) { type, text -> boardgenRead(type, boardgenWords(text)) } }.getOrNull()?.takeIf { types.size == texts.size }
    }
    out.write((boardgenWritten(answer).removeSuffix(".0") + "\n").encodeToByteArray())
    out.flush()
}

/** The brackets, numbers, booleans and strings of JSON. */
fun boardgenWords(text: String) = kotlin.collections.ArrayDeque(Regex("\"(?:[^\"\\\\]++|\\\\.)*+\"|[\\[\\]]|[^,\\[\\]]+").findAll(text).map { it.value }.toList())

fun boardgenRead(type: Class<*>, words: kotlin.collections.ArrayDeque<String>): Any {
    val word = words.removeFirst()
    if (type.isArray) {
        val items = generateSequence { if (words.first() == "]") null else boardgenRead(type.componentType, words) }.toList()
        words.removeFirst()
        val array = java.lang.reflect.Array.newInstance(type.componentType, items.size)
        items.forEachIndexed { at, item -> java.lang.reflect.Array.set(array, at, item) }
        return array
    }
    return when (type.name) {
        "int" -> word.toInt()
        "long" -> word.toLong()
        "double" -> word.toDouble()
        "boolean" -> word.toBooleanStrict()
        else -> Regex("\\\\(u....|.)").replace(word.substring(1, word.length - 1)) {
            val code = it.groupValues[1]
            if (code.length > 1) code.drop(1).toInt(16).toChar().toString() else "\"\\\b\u000c\n\r\t"["\"\\bfnrt".indexOf(code)].toString()
        }
    }
}

fun boardgenEscaped(symbol: Char): String {
    val at = "\"\\\n\t".indexOf(symbol)
    return if (at < 0) "\\u%04x".format(symbol.code) else "\\" + "\"\\nt"[at]
}

fun boardgenWritten(value: Any?): String = when {
    value is Collection<*> -> value.joinToString(",", "[", "]", transform = ::boardgenWritten)
    value?.javaClass?.isArray == true -> boardgenWritten(List(java.lang.reflect.Array.getLength(value)) { java.lang.reflect.Array.get(value, it) })
    value is CharSequence || value is Char -> "\"" + Regex("[\\x00-\\x1f\"\\\\]").replace("$value") { boardgenEscaped(it.value[0]) } + "\""
    else -> "$value"
}
