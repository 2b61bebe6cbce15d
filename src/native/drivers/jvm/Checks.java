
/** Rewrites a solution so that its integer arithmetic goes through Overflow.java. Every line stays where it is. */
class BuildChecks extends TreePathScanner<Void, Void> {
    static final Map<Tree.Kind, String> SIGNS = Map.of(
        Tree.Kind.PLUS, "+", Tree.Kind.MINUS, "-", Tree.Kind.MULTIPLY, "*",
        Tree.Kind.PLUS_ASSIGNMENT, "+", Tree.Kind.MINUS_ASSIGNMENT, "-", Tree.Kind.MULTIPLY_ASSIGNMENT, "*");
    static final List<String> SMALL_INTEGERS = List.of("int", "char", "short", "byte", "Integer", "Character", "Short", "Byte");

    final StringBuilder out = new StringBuilder();
    String source;
    Trees trees;
    CompilationUnitTree unit;
    /** How much of the source is in `out`. */
    int done;
    /** Such a file casts to take a long's lower half. */
    boolean splitsLongs;

    static String added(String source) throws IOException {
        Path helper = Path.of("Overflow.java");
        if (!Files.exists(helper)) return source;
        JavacTask task = (JavacTask) Build.task(source, "", new DiagnosticCollector<>(), new LinkedHashMap<>());
        BuildChecks checks = new BuildChecks();
        checks.source = source;
        checks.splitsLongs = source.matches("(?s).*(>>=?\\s*32\\b|<<\\s*32\\b|4294967296).*");
        checks.trees = Trees.instance(task);
        checks.unit = task.parse().iterator().next();
        task.analyze();
        checks.scan(checks.unit, null);
        return checks.out + source.substring(checks.done) + Files.readString(helper);
    }

    @Override
    public Void visitBinary(BinaryTree node, Void none) {
        String type = typeOf(node), sign = SIGNS.get(node.getKind());
        Tree left = node.getLeftOperand(), right = node.getRightOperand();
        if (!type.matches("int|long") || isConstant(node) || isTakenAsBits()) return super.visitBinary(node, none);
        if (node.getKind() == Tree.Kind.LEFT_SHIFT) {
            scan(left, none);
            return wrap(call("shift", left) + (type.equals("int") ? 32 : 64) + ", ", right, ")");
        }
        if (sign == null) return super.visitBinary(node, none);
        wrap(call(type + "s", left) + "'" + sign + "', ", left, ",");
        skipTo(start(right));
        return wrap("", right, ")");
    }

    /** The variable is then read twice, so one with side effects is left alone. */
    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree node, Void none) {
        Tree left = node.getVariable(), right = node.getExpression();
        String type = typeOf(left), sign = SIGNS.get(node.getKind()), variable = source.substring(start(left), end(left));
        boolean isWide = typeOf(right).matches("long|Long"), isInteger = isWide || SMALL_INTEGERS.contains(typeOf(right));
        boolean isPlain = !variable.matches("(?s).*([(=\\n]|\\+\\+|--).*");
        if (sign == null || !type.matches("int|long") || !isInteger || !isPlain) return super.visitCompoundAssignment(node, none);
        boolean isCut = isWide && type.equals("int");
        copyTo(end(left));
        skipTo(start(right));
        String operation = call(isWide ? "longs" : type + "s", left) + "'" + sign + "', " + variable + ", ";
        return wrap(" =" + (isCut ? call("cut", left) : "") + operation, right, isCut ? "))" : ")");
    }

    @Override
    public Void visitTypeCast(TypeCastTree node, Void none) {
        Tree value = node.getExpression();
        boolean isCut = typeOf(node).equals("int") && typeOf(value).matches("long|double") && !isConstant(value) && !splitsLongs;
        return isCut ? wrap(call("cut", value), value, ")") : super.visitTypeCast(node, none);
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree node, Void none) {
        Tree stream = node.getExpression();
        boolean isSum = node.getIdentifier().contentEquals("sum") && typeOf(stream).equals("java.util.stream.IntStream");
        return isSum ? wrap(call("summed", stream), stream, ")") : super.visitMemberSelect(node, none);
    }

    /** `(low + high) >>> 1` and `a * b & mask` are right though they wrap. */
    boolean isTakenAsBits() {
        TreePath outer = getCurrentPath().getParentPath();
        while (outer.getLeaf() instanceof ParenthesizedTree) outer = outer.getParentPath();
        return List.of(Tree.Kind.UNSIGNED_RIGHT_SHIFT, Tree.Kind.AND).contains(outer.getLeaf().getKind());
    }

    /** The start of a call, with the line on which this part ends. */
    String call(String name, Tree part) {
        return " BoardgenOverflow." + name + "(" + unit.getLineMap().getLineNumber(end(part) - 1) + ", ";
    }

    Void wrap(String before, Tree part, String after) {
        copyTo(start(part));
        out.append(before);
        scan(part, null);
        copyTo(end(part));
        out.append(after);
        return null;
    }

    void copyTo(int place) {
        out.append(source, done, place);
        done = place;
    }

    void skipTo(int place) {
        out.append(source.substring(done, place).replaceAll("[^\\n]", ""));
        done = place;
    }

    int start(Tree part) {
        return (int) trees.getSourcePositions().getStartPosition(unit, part);
    }

    int end(Tree part) {
        return (int) trees.getSourcePositions().getEndPosition(unit, part);
    }

    String typeOf(Tree part) {
        return String.valueOf(trees.getTypeMirror(new TreePath(getCurrentPath(), part))).replace("java.lang.", "");
    }

    /** The label of a case, and a number that is given to a char, must stay constants. */
    boolean isConstant(Tree part) {
        if (part instanceof BinaryTree) return isConstant(((BinaryTree) part).getLeftOperand()) && isConstant(((BinaryTree) part).getRightOperand());
        if (part instanceof UnaryTree) return isConstant(((UnaryTree) part).getExpression());
        if (part instanceof TypeCastTree) return isConstant(((TypeCastTree) part).getExpression());
        if (part instanceof ParenthesizedTree) return isConstant(((ParenthesizedTree) part).getExpression());
        Object named = trees.getElement(new TreePath(getCurrentPath(), part));
        return part instanceof LiteralTree || named instanceof VariableElement && ((VariableElement) named).getConstantValue() != null;
    }
}
