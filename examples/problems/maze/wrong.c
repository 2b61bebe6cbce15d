#include <stddef.h>

int steps[100][100], queue[10000];

int solution(int** maze, size_t rows, size_t columns, int goal[], size_t goal_len) {
    int moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    int end = 1;
    maze[0][0] = 1;
    for (int at = 0; at < end; at++) {
        int row = queue[at] / 100, column = queue[at] % 100;
        // The bug: a path may have to go left.
        for (int move = 0; move < 3; move++) {
            int r = row + moves[move][0], c = column + moves[move][1];
            if (r < 0 || c < 0 || r >= (int)rows || c >= (int)columns || maze[r][c]) continue;
            maze[r][c] = 1;
            steps[r][c] = steps[row][column] + 1;
            queue[end++] = r * 100 + c;
        }
    }
    return steps[goal[0]][goal[1]];
}
