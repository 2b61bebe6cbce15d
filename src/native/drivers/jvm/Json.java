
/** Reads a request, which is JSON without spaces, and writes an answer. It follows other code, and so has no imports. */
class BoardgenJson {
    final String text;
    int at = 1;

    BoardgenJson(String text) {
        this.text = text;
    }

    Object[] arguments(Class<?>[] types) {
        Object[] values = new Object[types.length];
        for (int index = 0; index < types.length; index++, at++) values[index] = read(types[index]);
        return values;
    }

    Object read(Class<?> type) {
        if (type == int[].class) return integers();
        if (type.isArray()) return array(type.getComponentType());
        if (type == String.class) return string();
        int start = at;
        while (text.charAt(at) != ',' && text.charAt(at) != ']') at++;
        if (type == int.class) return Integer.parseInt(text, start, at, 10);
        if (type == long.class) return Long.parseLong(text, start, at, 10);
        if (type == double.class) return Double.parseDouble(text.substring(start, at));
        return text.charAt(start) == 't';
    }

    /** These are most of any request, and the general way takes several times as long. */
    int[] integers() {
        int end = text.indexOf(']', at), count = 0;
        int[] items = new int[(end - at) / 2];
        while (++at < end) {
            int sign = text.charAt(at) == '-' ? -1 : 1, value = 0;
            if (sign < 0) at++;
            for (char digit; (digit = text.charAt(at)) != ',' && digit != ']'; at++) value = 10 * value + digit - '0';
            items[count++] = sign * value;
        }
        at = end + 1;
        return java.util.Arrays.copyOf(items, count);
    }

    Object array(Class<?> itemType) {
        java.util.List<Object> items = new java.util.ArrayList<>();
        if (text.charAt(at + 1) == ']') at++;
        while (text.charAt(at++) != ']') items.add(read(itemType));
        Object array = java.lang.reflect.Array.newInstance(itemType, items.size());
        for (int index = 0; index < items.size(); index++) java.lang.reflect.Array.set(array, index, items.get(index));
        return array;
    }

    String string() {
        StringBuilder string = new StringBuilder();
        for (at++; text.charAt(at) != '"'; at++) {
            if (text.charAt(at) != '\\') string.append(text.charAt(at));
            else if (text.charAt(++at) != 'u') string.append("\"\\\b\f\n\r\t".charAt("\"\\bfnrt".indexOf(text.charAt(at))));
            else string.append((char) Integer.parseInt(text, at + 1, (at += 4) + 1, 16));
        }
        at++;
        return string.toString();
    }

    /** Returns whether the value is a number, a boolean, a text, or an array or a collection of them. */
    static boolean write(Object value, StringBuilder out) {
        if (value instanceof java.util.Collection) value = ((java.util.Collection<?>) value).toArray();
        if (value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char symbol : value.toString().toCharArray()) {
                int escape = "\"\\\n\t".indexOf(symbol);
                if (escape >= 0) out.append('\\').append("\"\\nt".charAt(escape));
                else if (symbol < ' ') out.append(String.format("\\u%04x", (int) symbol));
                else out.append(symbol);
            }
            out.append('"');
        } else if (value != null && value.getClass().isArray()) {
            out.append('[');
            for (int index = 0; index < java.lang.reflect.Array.getLength(value); index++) {
                if (!write(java.lang.reflect.Array.get(value, index), out.append(index > 0 ? "," : ""))) return false;
            }
            out.append(']');
        } else {
            return false;
        }
        return true;
    }
}
