// The solution goes here.

public class BoardgenMain {
    public static void main(String[] arguments) throws Exception {
        String[] lines = new String(System.in.readAllBytes(), "UTF-8").trim().split("\n");
        String request = "[" + String.join(",", lines) + "]";
        if ("FORM".equals("grids")) {
            int side = Integer.parseInt(lines[0].trim());
            request = "[[[";
            for (int at = 1; at < lines.length; at++) {
                request += lines[at].trim().replace(' ', ',') + (at + 1 == lines.length ? "]]]" : at % side == 0 ? "]],[[" : "],[");
            }
        }

        // The solution's own output must not disturb the judge.
        java.io.PrintStream out = System.out;
        System.setOut(System.err);
        Class<?> type = BoardgenCaller.able(BoardgenCaller.family("CLASSES"), "Solution", "STEM").get(0);
        Object[] values = new BoardgenJson(request).arguments(BoardgenCaller.solution(type).getParameterTypes());
        StringBuilder answer = new StringBuilder();
        BoardgenJson.write(BoardgenCaller.call(type, values), answer);
        out.write((answer.toString().replaceAll("\\.0$", "") + "\n").getBytes("UTF-8"));
        out.flush();
        // A thread of the solution's must not keep the judge waiting.
        Runtime.getRuntime().halt(0);
    }
}
