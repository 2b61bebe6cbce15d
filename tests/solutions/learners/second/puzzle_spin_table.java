import java.util.*;

class Solution {
    int n;
    int[] dr = {-1, 0, 1, 0};
    int[] dc = {0, 1, 0, -1};

    List<Integer> trace(int[][] grid, boolean[][] done, int r, int c) {
        List<Integer> path = new ArrayList<>();
        path.add(0);
        done[r][c] = true;
        List<int[]> line = new ArrayList<>();
        line.add(new int[] {r, c});
        for (int i = 0; i < line.size(); i++) {
            for (int d = 0; d < 4; d++) {
                int nr = line.get(i)[0] + dr[d], nc = line.get(i)[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n) continue;
                if (done[nr][nc] || grid[nr][nc] != grid[r][c]) continue;
                done[nr][nc] = true;
                line.add(new int[] {nr, nc});
                path.add(d); // Bug: records the direction but not the cell it left, so different shapes share a path.
            }
        }
        return path;
    }

    public int solution(int[][] game_board, int[][] table) {
        n = table.length;
        List<List<Integer>> empty = new ArrayList<>();
        boolean[][] done = new boolean[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (game_board[r][c] == 0 && !done[r][c]) empty.add(trace(game_board, done, r, c));

        int result = 0;
        for (int spin = 0; spin < 4; spin++) {
            done = new boolean[n][n];
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (table[r][c] == 0 || done[r][c]) continue;
                    List<Integer> path = trace(table, done, r, c);
                    if (empty.remove(path)) {
                        result += path.size();
                        wipe(table, r, c);
                    }
                }
            }
            int[][] next = new int[n][n];
            for (int r = 0; r < n; r++)
                for (int c = 0; c < n; c++) next[c][n - 1 - r] = table[r][c];
            table = next;
        }
        return result;
    }

    void wipe(int[][] grid, int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] == 0) return;
        grid[r][c] = 0;
        for (int d = 0; d < 3; d++) wipe(grid, r + dr[d], c + dc[d]); // Bug: never wipes leftwards, so scraps of a used piece stay as new pieces.
    }
}
