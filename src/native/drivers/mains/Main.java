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
        Class<?> type = BoardgenCaller.able(BoardgenCaller.family("CLASSES"), "Solution", "STEM").get(0);
        out.println(BoardgenCaller.call(type, grids).toString().replaceAll("\\.0$", ""));
        out.flush();
        // A thread of the solution's must not keep the judge waiting.
        Runtime.getRuntime().halt(0);
    }
}
