import java.util.*;

class Solution {
    int[][] map;
    Map<Integer, int[]> boxes = new HashMap<>();
    Map<Integer, Boolean> memo = new HashMap<>();

    boolean canGo(int id) {
        if (memo.containsKey(id)) return memo.get(id);
        int[] box = boxes.get(id);
        boolean ok = true;
        for (int r = box[0]; r <= box[2]; r++) {
            for (int c = box[1]; c <= box[3]; c++) {
                if (map[r][c] == id) continue;
                for (int k = r; k >= 0; k--) {
                    int other = map[k][c];
                    if (other == id) ok = false;
                    else if (other != 0 && !canGo(other)) ok = false; // Bug: pieces that block each other recurse until the stack overflows.
                }
            }
        }
        memo.put(id, ok);
        return ok;
    }

    public int solution(int[][] board) {
        map = board;
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board.length; c++) {
                if (board[r][c] == 0) continue;
                boxes.putIfAbsent(board[r][c], new int[] {r, c, r, c});
                int[] box = boxes.get(board[r][c]);
                box[1] = Math.min(box[1], c);
                box[2] = r;
                box[3] = Math.max(box[3], c);
            }
        }
        int answer = 0;
        for (int id : boxes.keySet()) {
            if (canGo(id)) answer++;
        }
        return answer;
    }
}
