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
        java.lang.reflect.Constructor<?> constructor = BoardgenSolution.class.getDeclaredConstructor();
        constructor.setAccessible(true);
        for (java.lang.reflect.Method method : BoardgenSolution.class.getDeclaredMethods()) {
            if (method.getName().equals("solution") && method.getParameterCount() == grids.length) {
                method.setAccessible(true);
                out.println(method.invoke(constructor.newInstance(), (Object[]) grids));
            }
        }
    }
}
