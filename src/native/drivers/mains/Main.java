// The solution goes here.

public class BoardgenMain {
    public static void main(String[] arguments) throws Exception {
        String[] words = new String(System.in.readAllBytes()).trim().split("\\s+");
        int side = Integer.parseInt(words[0]);
        int[][][] grids = new int[(words.length - 1) / side / side][side][side];
        for (int at = 0; at + 1 < words.length; at++) {
            grids[at / side / side][at / side % side][at % side] = Integer.parseInt(words[at + 1]);
        }

        // The solution's own output must not disturb the judge.
        java.io.PrintStream out = System.out;
        System.setOut(System.err);
        Class<?>[] parameters = new Class<?>[grids.length];
        java.util.Arrays.fill(parameters, int[][].class);
        java.util.List<Class<?>> types = new java.util.ArrayList<>();
        for (String name : new String[] {"CLASSES"}) types.add(Class.forName(name, false, BoardgenMain.class.getClassLoader()));
        for (int at = 0; at < types.size(); at++) types.addAll(java.util.Arrays.asList(types.get(at).getDeclaredClasses()));
        types.sort(java.util.Comparator.comparing(it -> it.getSimpleName().equals("Solution") ? 0 : it.getSimpleName().equals("STEM") ? 1 : 2));
        for (Class<?> type : types) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
                    if (!method.getName().equals("solution") || !java.util.Arrays.equals(method.getParameterTypes(), parameters)) continue;
                    boolean isStatic = java.lang.reflect.Modifier.isStatic(method.getModifiers());
                    if (!isStatic && java.lang.reflect.Modifier.isAbstract(type.getModifiers())) continue;
                    method.setAccessible(true);
                    Object answer = method.invoke(isStatic ? null : instance(type), (Object[]) grids);
                    out.println(answer.toString().replaceAll("\\.0$", ""));
                    out.flush();
                    // A thread of the solution's must not keep the judge waiting.
                    Runtime.getRuntime().halt(0);
                }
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
