// The solution goes here.
class ReproCase {
    static Object[] arguments() {
        return new Object[] {ARGUMENTS};
    }

    // Reflection reaches a method that is private, static or in a nested class.
    static void run() throws Exception {
        System.out.println("EXPECTED");
        java.util.List<Class<?>> types = new java.util.ArrayList<>();
        for (String name : new String[] {"CLASSES"}) types.add(Class.forName(name, false, ReproCase.class.getClassLoader()));
        for (int at = 0; at < types.size(); at++) types.addAll(java.util.Arrays.asList(types.get(at).getDeclaredClasses()));
        types.sort(java.util.Comparator.comparing(it -> !it.getSimpleName().equals("OWNER")));
        for (Class<?> type : types) {
            for (java.lang.reflect.Method method : type.getDeclaredMethods()) {
                if (!method.getName().equals("solution") || method.getParameterCount() != arguments().length) continue;
                method.setAccessible(true);
                Object owner = java.lang.reflect.Modifier.isStatic(method.getModifiers()) ? null : instance(type);
                String actual = java.util.Arrays.deepToString(new Object[] {method.invoke(owner, arguments())});
                System.out.println("actual:   " + actual.substring(1, actual.length() - 1));
                return;
            }
        }
    }

    static Object instance(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !java.lang.reflect.Modifier.isStatic(type.getModifiers());
        java.lang.reflect.Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass()) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instance(type.getEnclosingClass())) : constructor.newInstance();
    }
}
