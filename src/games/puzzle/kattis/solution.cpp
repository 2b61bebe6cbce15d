// Counts holes and pieces by their least rotation, and pairs equal ones.
#include <algorithm>
#include <iostream>
#include <map>
#include <utility>
#include <vector>

using Cells = std::vector<std::pair<int, int>>;

static Cells least_rotation(Cells cells) {
    Cells least;
    for (int turn = 0; turn < 4; ++turn) {
        for (auto& cell : cells) cell = {cell.second, -cell.first};
        std::sort(cells.begin(), cells.end());
        const auto first = cells.front();
        for (auto& cell : cells) cell = {cell.first - first.first, cell.second - first.second};
        if (turn == 0 || cells < least) least = cells;
    }
    return least;
}

static std::map<Cells, int> read_regions(int n, int value) {
    // A margin of the other value saves the checks at the edges.
    std::vector<std::vector<int>> grid(n + 2, std::vector<int>(n + 2, 1 - value));
    for (int cell = 0; cell < n * n; ++cell) std::cin >> grid[1 + cell / n][1 + cell % n];

    std::map<Cells, int> counts;
    for (int cell = 0; cell < n * n; ++cell) {
        Cells region;
        const auto take = [&](int row, int column) {
            if (std::exchange(grid[row][column], 1 - value) == value) region.push_back({row, column});
        };
        take(1 + cell / n, 1 + cell % n);
        for (std::size_t next = 0; next < region.size(); ++next) {
            const auto [row, column] = region[next];
            take(row - 1, column), take(row + 1, column), take(row, column - 1), take(row, column + 1);
        }
        if (!region.empty()) ++counts[least_rotation(region)];
    }
    return counts;
}

int main() {
    int n;
    std::cin >> n;
    const auto holes = read_regions(n, 0);
    auto pieces = read_regions(n, 1);
    std::size_t filled = 0;
    for (const auto& [shape, count] : holes) filled += shape.size() * std::min(count, pieces[shape]);
    std::cout << filled << '\n';
}
