import java.util.*;

class Solution {
    void dfs(int[][] grid, int x, int y, int target, List<int[]> points) {
        if (x < 0 || y < 0 || x >= grid.length || y >= grid.length) return;
        if (grid[x][y] != target) return;
        grid[x][y] = -1;
        points.add(new int[] {x, y});
        dfs(grid, x + 1, y, target, points);
        dfs(grid, x - 1, y, target, points);
        dfs(grid, x, y + 1, target, points);
        dfs(grid, x, y - 1, target, points);
    }

    List<List<int[]>> extract(int[][] grid, int target) {
        List<List<int[]>> all = new ArrayList<>();
        for (int x = 0; x < grid.length; x++) {
            for (int y = 0; y < grid.length; y++) {
                List<int[]> points = new ArrayList<>();
                dfs(grid, x, y, target, points);
                if (points.isEmpty()) continue;
                points.sort(Arrays::compare);
                all.add(points);
            }
        }
        return all;
    }

    boolean fits(List<int[]> space, List<int[]> part) {
        if (space.size() != part.size()) return false;
        for (int turn = 0; turn < 4; turn++) {
            for (int[] p : part) {
                int old = p[0];
                p[0] = p[1];
                p[1] = -old;
            }
            part.sort(Arrays::compare);
            boolean same = true;
            for (int k = 0; k < part.size(); k++) {
                int dx = space.get(k)[0] - space.get(0)[0] - part.get(k)[0] + part.get(0)[0];
                int dy = space.get(k)[1] - space.get(0)[1] - part.get(k)[1] + part.get(0)[1];
                if (dx != 0 && dy != 0) same = false; // Bug: a cell that is off in only one coordinate passes.
            }
            if (same) return true;
        }
        return false;
    }

    public int solution(int[][] game_board, int[][] table) {
        List<List<int[]>> spaces = extract(game_board, 0);
        List<List<int[]>> parts = extract(table, 1);
        boolean[] used = new boolean[2500];
        int answer = 0;
        for (int i = 0; i < spaces.size(); i++) {
            for (int j = 0; j < parts.size(); j++) {
                if (used[j] || !fits(spaces.get(i), parts.get(j))) continue;
                used[i] = true; // Bug: the hole's index is marked instead of the piece's.
                answer += parts.get(j).size();
                break;
            }
        }
        return answer;
    }
}
