#include <algorithm>
#include <map>
#include <set>
#include <vector>
using namespace std;

int parent[2500];

int findRoot(int v) {
    return parent[v] == v ? v : findRoot(parent[v]);
}

void unite(int a, int b) {
    parent[a] = findRoot(b);  // Bug: links the cell and not its root, which can tear it from its old group.
}

map<set<int>, int> tally(const vector<vector<int>>& grid, int value) {
    int n = grid.size();
    for (int v = 0; v < n * n; v++) {
        parent[v] = v;
        int y = v / n, x = v % n;
        if (grid[y][x] != value) continue;
        if (y > 0 && grid[y - 1][x] == value) unite(v, v - n);
        if (x > 0 && grid[y][x - 1] == value) unite(v - 1, v);
    }
    map<int, vector<pair<int, int>>> members;
    for (int v = 0; v < n * n; v++)
        if (grid[v / n][v % n] == value) members[findRoot(v)].push_back({v / n, v % n});

    map<set<int>, int> counts;
    for (auto& [root, dots] : members) {
        set<set<int>> views;
        for (int turn = 0; turn < 4; turn++) {
            int minY = n, minX = n;
            for (auto& d : dots) {
                d = make_pair(d.second, n - 1 - d.first);
                minY = min(minY, d.first);
                minX = min(minX, d.second);
            }
            set<int> view;
            for (auto& d : dots) view.insert((d.first - minY) * 10 + d.second - minX);
            views.insert(view);
        }
        counts[*views.begin()]++;
    }
    return counts;
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    auto demand = tally(game_board, 0);
    auto supply = tally(table, 1);
    int total = 0;
    for (auto& [view, count] : demand) total += min(count, supply[view]) * view.size();
    return total;
}
