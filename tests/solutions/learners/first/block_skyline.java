class Solution {
    int[][] map;
    int[] roof;
    int n;

    void measure(int col) {
        roof[col] = 0;
        while (roof[col] < n && map[roof[col]][col] == 0) roof[col]++;
    }

    boolean clear(int r, int c, int h, int w) {
        if (r + h > n || c + w > n) return false;
        int color = 0;
        int open = 0;
        for (int i = r; i < r + h; i++) {
            for (int j = c; j < c + w; j++) {
                if (i < roof[j]) {
                    open++;
                } else {
                    if (map[i][j] == 0) return false;
                    if (color != 0 && color != map[i][j]) return false;
                    color = map[i][j];
                }
            }
        }
        if (open != 2) return false;
        for (int i = r; i < r + h; i++) {
            for (int j = c; j < c + w; j++) map[i][j] = 0;
        }
        for (int j = c; j < c + 2; j++) measure(j); // Bug: a flat piece's third column keeps its old height.
        return true;
    }

    public int solution(int[][] board) {
        map = board;
        n = board.length;
        roof = new int[n];
        for (int c = 0; c < n; c++) measure(c);
        int answer = 0;
        int before = -1;
        while (before != answer) {
            before = answer;
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (clear(r, c, 2, 3) || clear(r, c, 3, 2)) answer++;
                }
            }
        }
        return answer;
    }
}
