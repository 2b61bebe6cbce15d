import java.util.*;

class Solution {
    static class Piece {
        int id;
        int top = 99, left = 99, bottom = -1, right = -1;
        List<int[]> cells = new ArrayList<>();

        void add(int r, int c) {
            cells.add(new int[] {r, c});
            top = Math.min(top, r);
            left = Math.min(left, c);
            bottom = Math.max(bottom, r);
            right = Math.max(right, c);
        }

        boolean canBreak(int[][] board) {
            for (int r = top; r <= bottom; r++) {
                for (int c = left; c <= right; c++) {
                    if (board[r][c] == id) continue;
                    for (int up = r; up >= 0; up--) {
                        if (board[up][c] != 0) return false;
                    }
                }
            }
            return true;
        }
    }

    public int solution(int[][] board) {
        Map<Integer, Piece> pieces = new HashMap<>();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board.length; c++) {
                if (board[r][c] == 0) continue;
                Piece piece = pieces.computeIfAbsent(board[r][c], key -> new Piece());
                piece.id = board[r][c];
                piece.add(r, c);
            }
        }
        int broken = 0;
        boolean again = true;
        while (again) {
            again = false;
            for (Piece piece : pieces.values()) {
                if (!piece.canBreak(board)) continue;
                for (int[] cell : piece.cells) board[cell[0]][cell[1]] = 0;
                pieces.remove(piece.id); // Bug: removing inside the for-each throws ConcurrentModificationException.
                broken++;
                again = true;
            }
        }
        return broken;
    }
}
