

/** Arithmetic that wraps as Java's does, and tells the driver when it does. It follows a solution, and so has no imports. */
final class BoardgenOverflow {
    static final java.util.BitSet told = new java.util.BitSet();

    static int ints(int line, char sign, int left, int right) {
        long exact = sign == '+' ? (long) left + right : sign == '-' ? (long) left - right : (long) left * right;
        if (exact != (int) exact && !told.get(line)) tell(line, "int " + left + " " + sign + " " + right);
        return (int) exact;
    }

    static long longs(int line, char sign, long left, long right) {
        long result = sign == '+' ? left + right : sign == '-' ? left - right : left * right;
        boolean hasWrapped = sign == '*'
            ? java.lang.Math.multiplyHigh(left, right) != result >> 63
            : ((left ^ result) & (sign == '+' ? right ^ result : left ^ right)) < 0;
        if (hasWrapped && !told.get(line)) tell(line, "long " + left + " " + sign + " " + right);
        return result;
    }

    static int cut(int line, long value) {
        if (value != (int) value && !told.get(line)) tell(line, "int " + value);
        return (int) value;
    }

    /** An infinity is cut on purpose, to get the highest int. */
    static int cut(int line, double value) {
        if (java.lang.Double.isFinite(value)) cut(line, (long) value);
        return (int) value;
    }

    static long shift(int line, int width, long distance) {
        if (distance >= width && !told.get(line)) tell(line, (width == 32 ? "int" : "long") + " ... << " + distance);
        return distance;
    }

    static java.util.stream.IntStream summed(int line, java.util.stream.IntStream items) {
        return java.util.stream.IntStream.of(cut(line, items.asLongStream().sum()));
    }

    @SuppressWarnings("unchecked")
    static void tell(int line, java.lang.String text) {
        told.set(line);
        ((java.util.function.ObjIntConsumer<java.lang.String>) java.lang.System.getProperties().get("boardgen-overflow")).accept(text, line);
    }
}
