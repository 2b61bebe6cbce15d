import java.io.IOException;

/** The glue that a shell loop needs. */
public class Main {
    public static void main(String[] arguments) throws IOException {
        String[] words = new String(System.in.readAllBytes()).split("\\s+");
        int side = Integer.parseInt(words[0]);
        int[][] board = new int[side][side];
        for (int at = 0; at < side * side; at++) board[at / side][at % side] = Integer.parseInt(words[1 + at]);
        System.out.println(new Solution().solution(board));
    }
}
