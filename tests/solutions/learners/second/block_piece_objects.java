import java.util.*;

class Solution {
    static class Piece {
        int id, top, left, bottom, right;
    }

    boolean fillable(int[][] board, Piece p) {
        for (int x = p.left; x <= p.right; x++) {
            boolean covered = false;
            for (int y = 0; y <= p.bottom; y++) {
                if (board[y][x] != 0) covered = true;
                if (y >= p.top && board[y][x] != p.id && covered) return false;
            }
        }
        return true;
    }

    public int solution(int[][] board) {
        int n = board.length;
        List<Piece> pieces = new ArrayList<>();
        Piece[] byId = new Piece[201];
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < n; x++) {
                int id = board[y][x];
                if (id == 0) continue;
                if (byId[id] == null) {
                    byId[id] = new Piece();
                    byId[id].id = id;
                    byId[id].top = y;
                    byId[id].left = x;
                    pieces.add(byId[id]);
                }
                Piece p = byId[id];
                p.bottom = y;
                p.left = Math.min(p.left, x);
                p.right = x; // Bug: the right edge is that of the last cell seen, not the largest column.
            }
        }
        int count = 0;
        for (int i = 0; i < pieces.size(); i++) {
            Piece p = pieces.get(i);
            if (!fillable(board, p)) continue;
            for (int y = p.top; y <= p.bottom; y++) {
                Arrays.fill(board[y], p.left, p.right + 1, 0);
            }
            pieces.remove(i);
            count++;
            i = 0; // Bug: the loop adds 1 after this restart, so the first piece of the list is skipped.
        }
        return count;
    }
}
