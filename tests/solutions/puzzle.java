import java.util.*;

class Solution {
    static int filled;

    static void take(int[][] grid, int value, int row, int column, List<int[]> cells) {
        int n = grid.length;
        if (row < 0 || column < 0 || row >= n || column >= n || grid[row][column] != value) return;
        grid[row][column] = 2;
        cells.add(new int[] {row, column});
        for (int step = -1; step <= 1; step += 2) {
            take(grid, value, row + step, column, cells);
            take(grid, value, row, column + step, cells);
        }
    }

    static List<Long> shapes(int[][] grid, int value) {
        List<Long> found = new ArrayList<>();
        for (int at = 0; at < grid.length * grid.length; at++) {
            List<int[]> cells = new ArrayList<>();
            take(grid, value, at / grid.length, at % grid.length, cells);
            long best = 0;
            for (int turn = 0; turn < 4; turn++) {
                cells.replaceAll(cell -> new int[] {cell[1], -cell[0]});
                int top = 99, left = 99;
                for (int[] cell : cells) {
                    top = Math.min(top, cell[0]);
                    left = Math.min(left, cell[1]);
                }
                long bits = 0;
                for (int[] cell : cells) bits |= 1L << (6 * (cell[0] - top) + cell[1] - left);
                best = Math.max(best, bits);
            }
            if (best != 0) found.add(best);
        }
        return found;
    }

    public int solution(int[][] game_board, int[][] table) {
        List<Long> pieces = shapes(table, 1);
        for (Long hole : shapes(game_board, 0)) if (pieces.remove(hole)) filled += Long.bitCount(hole);
        return filled;
    }
}
