#include <algorithm>
#include <vector>
using namespace std;
using Cells = vector<pair<int, int>>;

int filled;

void take(vector<vector<int>>& grid, int value, int row, int column, Cells& cells) {
    int n = grid.size();
    if (row < 0 || column < 0 || row >= n || column >= n || grid[row][column] != value) return;
    grid[row][column] = 2;
    cells.push_back({row, column});
    for (int step : {-1, 1}) take(grid, value, row + step, column, cells), take(grid, value, row, column + step, cells);
}

vector<Cells> shapes(vector<vector<int>>& grid, int value) {
    vector<Cells> found;
    for (int at = 0, n = grid.size(); at < n * n; at++) {
        Cells cells;
        take(grid, value, at / n, at % n, cells);
        if (cells.empty()) continue;
        found.emplace_back();
        for (int turn = 0; turn < 4; turn++) {
            auto origin = *min_element(cells.begin(), cells.end());
            for (auto& cell : cells) cell = {cell.second - origin.second, origin.first - cell.first};
            sort(cells.begin(), cells.end());
            found.back() = max(found.back(), cells);
        }
    }
    return found;
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    vector<Cells> pieces = shapes(table, 1);
    for (auto& hole : shapes(game_board, 0)) {
        auto found = find(pieces.begin(), pieces.end(), hole);
        if (found != pieces.end()) filled += hole.size(), pieces.erase(found);
    }
    return filled;
}
