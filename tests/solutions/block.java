import java.util.*;

class Solution {
    static int removed;

    static boolean canGo(int[][] board, int id, int[] box) {
        for (int row = box[0]; row <= box[1]; row++)
            for (int column = box[2]; column <= box[3]; column++)
                for (int up = 0; board[row][column] != id && up <= row; up++)
                    if (board[up][column] != 0) return false;
        return true;
    }

    public int solution(int[][] board) {
        int n = board.length;
        Map<Integer, int[]> boxes = new LinkedHashMap<>();
        for (int at = 0; at < n * n; at++) {
            int row = at / n, column = at % n, id = board[row][column];
            int[] box = boxes.getOrDefault(id, new int[] {row, row, column, column});
            if (id != 0) boxes.put(id, new int[] {box[0], row, Math.min(box[2], column), Math.max(box[3], column)});
        }
        for (int scan = 0; scan < n; scan++)
            for (int id : new ArrayList<>(boxes.keySet()))
                if (canGo(board, id, boxes.get(id))) {
                    int[] box = boxes.remove(id);
                    for (int row = box[0]; row <= box[1]; row++) Arrays.fill(board[row], box[2], box[3] + 1, 0);
                    removed++;
                }
        return removed;
    }
}
