#include <algorithm>
#include <set>
#include <vector>
using namespace std;

int take(vector<vector<int>>& grid, int value, int r, int c) {
    int n = grid.size();
    if (min(r, c) < 0 || max(r, c) >= n || grid[r][c] != value) return 0;
    grid[r][c] = -1;
    return 1 + take(grid, value, r - 1, c) + take(grid, value, r + 1, c)
             + take(grid, value, r, c - 1) + take(grid, value, r, c + 1);
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    int n = table.size(), answer = 0;
    multiset<int> pieces;
    for (int at = 0; at < n * n; at++) pieces.insert(take(table, 1, at / n, at % n));
    for (int at = 0; at < n * n; at++) {
        auto piece = pieces.find(take(game_board, 0, at / n, at % n));
        if (piece != pieces.end()) answer += *piece, pieces.erase(piece);
    }
    return answer;
}
