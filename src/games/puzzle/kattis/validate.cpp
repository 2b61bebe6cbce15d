// Accepts the valid inputs of Puzzle Piece Filling.
#include "strict_input.h"

// Erases the region of `value` at this cell, and returns its size.
static int erase(Grid& grid, int value, int row, int column) {
    const int n = grid.size();
    if (row < 0 || column < 0 || row >= n || column >= n || grid[row][column] != value) return 0;
    grid[row][column] = 1 - value;
    return 1 + erase(grid, value, row - 1, column) + erase(grid, value, row + 1, column) +
           erase(grid, value, row, column - 1) + erase(grid, value, row, column + 1);
}

int main() {
    const int n = read_number(3, 50, '\n');
    // Holes are 0 on the board, which comes first; pieces are 1 on the table.
    for (int value : {0, 1}) {
        Grid grid = read_grid(n, 1);
        int total = 0;
        for (int cell = 0; cell < n * n; ++cell) {
            const int size = erase(grid, value, cell / n, cell % n);
            require(size <= 6, "a hole or a piece has more than 6 cells");
            total += size;
        }
        require(total > 0, "there is no hole, or no piece");
    }
    read_end();
    return VALID;
}
