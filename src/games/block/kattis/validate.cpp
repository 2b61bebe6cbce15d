// Accepts the valid inputs of Block Game.
#include <map>
#include <set>
#include <utility>

#include "strict_input.h"

using Cells = std::set<std::pair<int, int>>;

// L, J and T are a line of three cells with a fourth beside one of them.
static bool is_piece(const Cells& cells) {
    for (auto [row, column] : cells)
        for (int down : {0, 1}) {
            const int right = 1 - down;
            int in_line = 0, beside = 0;
            for (int step = 0; step < 3; ++step) {
                const int r = row + step * down, c = column + step * right;
                in_line += cells.count({r, c});
                beside += cells.count({r + right, c + down}) + cells.count({r - right, c - down});
            }
            if (in_line == 3 && beside == 1) return cells.size() == 4;
        }
    return false;
}

int main() {
    const int n = read_number(4, 50, '\n');
    const Grid board = read_grid(n, 200);
    read_end();

    std::map<int, Cells> pieces;
    for (int row = 0; row < n; ++row)
        for (int column = 0; column < n; ++column)
            if (board[row][column] != 0) pieces[board[row][column]].insert({row, column});
    for (const auto& [id, cells] : pieces) require(is_piece(cells), "an id is not one L, J or T");
    return VALID;
}
