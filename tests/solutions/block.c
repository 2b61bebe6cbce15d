#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

int removed;
int top[201], bottom[201], first[201], last[201], cells[201];

bool can_go(int** board, int id) {
    for (int row = top[id]; row <= bottom[id]; row++)
        for (int column = first[id]; column <= last[id]; column++)
            for (int up = 0; board[row][column] != id && up <= row; up++)
                if (board[up][column]) return false;
    return true;
}

int solution(int** board, size_t board_rows, size_t board_cols) {
    for (int row = 0; row < board_rows; row++)
        for (int column = 0; column < board_cols; column++) {
            int id = board[row][column];
            if (!cells[id]++) top[id] = row, first[id] = last[id] = column;
            if (column < first[id]) first[id] = column;
            if (column > last[id]) last[id] = column;
            bottom[id] = row;
        }
    for (int scan = 0; scan < board_rows; scan++)
        for (int id = 1; id <= 200; id++)
            if (cells[id] && can_go(board, id)) {
                for (int row = top[id]; row <= bottom[id]; row++)
                    for (int column = first[id]; column <= last[id]; column++) board[row][column] = 0;
                cells[id] = 0, removed++;
            }
    return removed;
}
