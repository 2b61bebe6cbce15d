#include <algorithm>
#include <map>
#include <vector>
using namespace std;

typedef vector<pair<int, int>> Cells;

bool higher(const Cells& a, const Cells& b) {
    return a[1].first < b[1].first;  // Bug: sorts by the second cell, which is above the bottom row in an upright piece.
}

int solution(vector<vector<int>> board) {
    int n = board.size();
    map<int, Cells> groups;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c]) groups[board[r][c]].push_back({r, c});

    vector<Cells> order;
    for (auto& g : groups) order.push_back(g.second);
    stable_sort(order.begin(), order.end(), higher);

    int gone = 0;
    for (Cells& cells : order) {
        int id = board[cells[0].first][cells[0].second];
        int lo = n, hi = 0;
        for (auto& p : cells) {
            lo = min(lo, p.second);
            hi = max(hi, p.second);
        }
        bool open = true;
        for (int r = cells[0].first; r <= cells[3].first; r++) {
            for (int c = lo; c <= hi; c++) {
                if (board[r][c] == id) continue;
                for (int up = r; up >= 0; up--)
                    if (board[up][c] > 1 || board[up][c] == id) open = false;  // Bug: testing for more than 1 makes piece 1 invisible to the others.
            }
        }
        if (!open) continue;
        for (auto& p : cells) board[p.first][p.second] = 0;
        gone++;
    }
    return gone;
}
