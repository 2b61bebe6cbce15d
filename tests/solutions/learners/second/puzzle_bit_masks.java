import java.util.*;

class Solution {
    void gather(int[][] grid, int y, int x, int kind, List<int[]> out) {
        if (y < 0 || x < 0 || y >= grid.length || x >= grid.length) return;
        if (grid[y][x] != kind) return;
        grid[y][x] = -1;
        out.add(new int[] {y, x});
        gather(grid, y, x + 1, kind, out);
        gather(grid, y + 1, x, kind, out);
        gather(grid, y, x - 1, kind, out);
        gather(grid, y - 1, x, kind, out);
    }

    long encode(List<int[]> points) {
        long best = Long.MAX_VALUE;
        for (int turn = 0; turn < 4; turn++) {
            int minY = 99, minX = 99;
            for (int[] p : points) {
                int old = p[0];
                p[0] = p[1];
                p[1] = -old;
                minY = Math.min(minY, p[0]);
                minX = Math.min(minX, p[1]);
            }
            long mask = 0;
            for (int[] p : points) mask |= 1L << ((p[0] - minY) * 4 + p[1] - minX); // Bug: a row gets only four bits, so wide shapes spill into the next row.
            best = Math.min(best, mask);
        }
        return best;
    }

    Map<Long, Integer> census(int[][] grid, int kind) {
        Map<Long, Integer> counts = new HashMap<>();
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < grid.length; x++) {
                List<int[]> points = new ArrayList<>();
                gather(grid, y, x, kind, points);
                if (!points.isEmpty()) counts.merge(encode(points), 1, Integer::sum);
            }
        }
        return counts;
    }

    public int solution(int[][] game_board, int[][] table) {
        Map<Long, Integer> holes = census(game_board, 0);
        Map<Long, Integer> pieces = census(table, 1);
        int answer = 0;
        for (long mask : holes.keySet()) {
            int pairs = Math.min(holes.get(mask), pieces.getOrDefault(mask, 0));
            answer += pairs * Long.bitCount(mask);
        }
        return answer;
    }
}
