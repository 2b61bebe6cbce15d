#include <stdio.h>
#include <stdlib.h>

int filled, size, rows[6], columns[6], piece_count;
long long pieces[1300];

void take(int** grid, int n, int value, int row, int column) {
    if (row < 0 || column < 0 || row >= n || column >= n || grid[row][column] != value) return;
    grid[row][column] = 2;
    rows[size] = row, columns[size++] = column;
    for (int step = -1; step <= 1; step += 2) take(grid, n, value, row + step, column), take(grid, n, value, row, column + step);
}

long long shape_at(int** grid, int n, int value, int at) {
    long long best = 0;
    size = 0;
    take(grid, n, value, at / n, at % n);
    for (int turn = 0; turn < 4; turn++) {
        int top = 99, left = 99;
        long long bits = 0;
        for (int cell = 0; cell < size; cell++) {
            int row = rows[cell];
            rows[cell] = columns[cell], columns[cell] = -row;
            if (rows[cell] < top) top = rows[cell];
            if (columns[cell] < left) left = columns[cell];
        }
        for (int cell = 0; cell < size; cell++) bits |= 1LL << (6 * (rows[cell] - top) + columns[cell] - left);
        if (bits > best) best = bits;
    }
    return best;
}

int solution(int** game_board, size_t game_board_rows, size_t game_board_cols, int** table, size_t table_rows, size_t table_cols) {
    for (int at = 0; at < table_rows * table_cols; at++)
        if ((pieces[piece_count] = shape_at(table, table_rows, 1, at))) piece_count++;
    for (int at = 0; at < game_board_rows * game_board_cols; at++) {
        long long hole = shape_at(game_board, game_board_rows, 0, at);
        for (int piece = 0; hole && piece < piece_count; piece++)
            if (pieces[piece] == hole) filled += size, pieces[piece] = hole = 0;
    }
    return filled;
}
