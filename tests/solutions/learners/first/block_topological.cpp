#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <vector>
using namespace std;

int solution(vector<vector<int>> board) {
    int n = board.size();
    map<int, set<int>> rows, cols, waiters;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (board[r][c] == 0) continue;
            rows[board[r][c]].insert(r);
            cols[board[r][c]].insert(c);
        }
    }

    vector<int> indegree(201, 0);
    queue<int> ready;
    for (auto& entry : rows) {
        int id = entry.first;
        for (int r : entry.second) {
            for (int c : cols[id]) {
                if (board[r][c] == id) continue;
                for (int k = 0; k <= r; k++) {
                    if (board[k][c] == 0) continue;
                    waiters[board[k][c]].insert(id);
                    indegree[id]++; // Bug: an obstacle is counted once per cell but released only once.
                }
            }
        }
        if (indegree[id] == 0) ready.push(id);
    }

    int removed = 0;
    while (!ready.empty()) {
        int now = ready.front();
        ready.pop();
        removed++;
        for (int other : waiters[now]) {
            if (--indegree[other] == 0) ready.push(other);
        }
    }
    return removed;
}
