// Reads exactly the `text` format. Any other byte rejects the input.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

using Grid = std::vector<std::vector<int>>;

constexpr int VALID = 42, INVALID = 43;

inline void require(bool holds, const char* rule) {
    if (!holds) {
        std::fprintf(stderr, "%s\n", rule);
        std::exit(INVALID);
    }
}

inline int read_number(int low, int high, char separator) {
    int value = 0, digits = 0, next;
    for (; (next = std::getchar()) >= '0' && next <= '9'; ++digits) {
        require(digits == 0 || value > 0, "a number has a leading zero");
        value = 10 * value + (next - '0');
        require(value <= high, "a number is too large");
    }
    require(digits > 0 && next == separator, "a number or its separator is missing");
    require(value >= low, "a number is too small");
    return value;
}

inline Grid read_grid(int n, int largest) {
    Grid grid(n, std::vector<int>(n));
    for (auto& row : grid)
        for (int column = 0; column < n; ++column)
            row[column] = read_number(0, largest, column + 1 < n ? ' ' : '\n');
    return grid;
}

inline void read_end() { require(std::getchar() == EOF, "text follows the last row"); }
