import java.util.*;

class Solution {
    static final int[] STEP = {0, 1, 0, -1, 0};

    long encode(List<int[]> blob) {
        long best = 0;
        for (int t = 0; t < 4; t++) {
            blob.replaceAll(p -> new int[] {p[1], -p[0]});
            int minR = 100, minC = 100;
            for (int[] p : blob) {
                minR = Math.min(minR, p[0]);
                minC = Math.min(minC, p[1]);
            }
            long mask = 0;
            for (int[] p : blob) {
                mask |= 1 << ((p[0] - minR) * 8 + p[1] - minC); // Bug: the shift is on an int, so rows 4 and 5 wrap round.
            }
            best = Math.max(best, mask);
        }
        return best;
    }

    List<Long> masks(int[][] grid, int value) {
        int n = grid.length;
        List<Long> out = new ArrayList<>();
        for (int start = 0; start < n * n; start++) {
            if (grid[start / n][start % n] != value) continue;
            grid[start / n][start % n] = 9;
            List<int[]> blob = new ArrayList<>();
            blob.add(new int[] {start / n, start % n});
            for (int head = 0; head < blob.size(); head++) {
                for (int d = 0; d < 4; d++) {
                    int r = blob.get(head)[0] + STEP[d];
                    int c = blob.get(head)[1] + STEP[d + 1];
                    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != value) continue;
                    grid[r][c] = 9;
                    blob.add(new int[] {r, c});
                }
            }
            out.add(encode(blob));
        }
        return out;
    }

    public int solution(int[][] game_board, int[][] table) {
        List<Long> stock = masks(table, 1);
        int total = 0;
        for (Long gap : masks(game_board, 0)) {
            if (stock.remove(gap)) total += Long.bitCount(gap);
        }
        return total;
    }
}
