
/** Finds and calls `solution`, for the driver, an export and a repro. It follows other code, and so has no imports. */
class BoardgenCaller {
    /** For each code, the types that have it. Only a result may be of the later ones. */
    static final String[] TYPES = {"I int Integer", "J long Long", "D double Double float Float", "Z boolean Boolean", "S String StringBuilder StringBuffer CharSequence"};
    /** Those of the problem's arguments, with commas between them. */
    static String wantedCodes = "CODES";

    /** The classes that have these names, and those inside them. */
    static java.util.List<Class<?>> family(String... names) throws ClassNotFoundException {
        java.util.List<Class<?>> types = new java.util.ArrayList<>();
        for (String name : names) types.add(Class.forName(name, false, BoardgenCaller.class.getClassLoader()));
        for (int at = 0; at < types.size(); at++) types.addAll(java.util.Arrays.asList(types.get(at).getDeclaredClasses()));
        return types;
    }

    /** The classes whose solution fits. The first is the one to call, for which two names are preferred. */
    static java.util.List<Class<?>> able(java.util.List<Class<?>> types, String best, String second) {
        java.util.List<Class<?>> able = new java.util.ArrayList<>();
        int highest = -1;
        for (Class<?> type : types) {
            if (solution(type) == null || !fits(solution(type))) continue;
            String name = type.getSimpleName();
            int preference = (name.equals(best) ? 4 : 0) + (name.equals(second) ? 2 : 0) + (type.isMemberClass() ? 0 : 1);
            able.add(preference > highest ? 0 : able.size(), type);
            highest = java.lang.Math.max(highest, preference);
        }
        return able;
    }

    static Object call(Class<?> type, Object[] values) throws ReflectiveOperationException {
        java.lang.reflect.Method method = solution(type);
        method.setAccessible(true);
        return method.invoke(isStatic(method.getModifiers()) ? null : instance(type), values);
    }

    /** Of the methods of that name, the one that the judge is likeliest to call. */
    static java.lang.reflect.Method solution(Class<?> type) {
        java.lang.reflect.Method best = null;
        for (Class<?> owner = type; owner != null && !type.isAnonymousClass(); owner = owner.getSuperclass()) {
            for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
                boolean isCallable = isStatic(method.getModifiers()) || !java.lang.reflect.Modifier.isAbstract(type.getModifiers());
                if (!method.getName().equals("solution") || !isCallable || method.isBridge()) continue;
                if (best == null || preference(method) > preference(best)) best = method;
            }
        }
        return best;
    }

    static int preference(java.lang.reflect.Method method) {
        boolean isPublic = java.lang.reflect.Modifier.isPublic(method.getModifiers());
        return (fits(method) ? 4 : 0) + (isPublic ? 2 : 0) + (parameterCodes(method).equals(wantedCodes) ? 1 : 0);
    }

    /** Whether it takes the problem's arguments, if the width of their numbers is left aside. */
    static boolean fits(java.lang.reflect.Method method) {
        return parameterCodes(method).replace('J', 'I').replace('D', 'I').equals(wantedCodes.replace('J', 'I').replace('D', 'I'));
    }

    static String parameterCodes(java.lang.reflect.Method method) {
        java.util.List<String> codes = new java.util.ArrayList<>();
        for (Class<?> type : method.getParameterTypes()) codes.add(isPassed(type) ? code(type.getTypeName()) : "?");
        return String.join(",", codes);
    }

    static boolean isPassed(Class<?> type) {
        return type.isArray() ? isPassed(type.getComponentType()) : type == String.class || type.isPrimitive() && type != float.class;
    }

    /** A collection counts as an array. */
    static String code(String typeName) {
        String depth = "[".repeat(typeName.length() - typeName.replace("[", "").replace("<", "").length());
        String item = typeName.substring(java.lang.Math.max(typeName.lastIndexOf('.'), typeName.lastIndexOf('<')) + 1).replace("[]", "").replace(">", "");
        for (String names : TYPES) {
            if ((names + " ").contains(" " + item + " ")) return depth + names.charAt(0);
        }
        return "?";
    }

    static Object instance(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }

    static boolean isStatic(int modifiers) {
        return java.lang.reflect.Modifier.isStatic(modifiers);
    }
}
