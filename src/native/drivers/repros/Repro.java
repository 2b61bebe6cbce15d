// The solution goes here.
class ReproCase {
    static void run() throws Exception {
        System.out.println("EXPECTED");
        Object[] arguments = {ARGUMENTS};
        Class<?> type = BoardgenCaller.able(BoardgenCaller.family("CLASSES"), "OWNER", "Solution").get(0);
        String actual = java.util.Arrays.deepToString(new Object[] {BoardgenCaller.call(type, arguments)});
        System.out.println("actual:   " + actual.substring(1, actual.length() - 1));
    }
}
