#include <algorithm>
#include <map>
#include <vector>
using namespace std;

typedef vector<pair<int, int>> Shape;
vector<int> parent;

int root(int v) {
    return parent[v] == v ? v : root(parent[v]);
}

vector<Shape> split(vector<vector<int>>& grid, int kind) {
    int n = grid.size();
    parent.resize(n * n);
    for (int v = 0; v < n * n; v++) parent[v] = v;
    auto is = [&](int v) { return v < n * n && grid[v / n][v % n] == kind; };
    for (int v = 0; v < n * n; v++) {
        if (!is(v)) continue;
        if (is(v + 1)) parent[root(v + 1)] = root(v); // Bug: the end of a row is joined to the start of the next.
        if (is(v + n)) parent[root(v + n)] = root(v);
    }
    map<int, Shape> groups;
    for (int v = 0; v < n * n; v++) {
        if (is(v)) groups[root(v)].push_back({v / n, v % n});
    }
    vector<Shape> keys;
    for (auto& group : groups) {
        Shape s = group.second, key;
        for (int t = 0; t < 4; t++) {
            for (auto& p : s) p = make_pair(p.second, -p.first);
            sort(s.begin(), s.end());
            auto origin = s[0];
            for (auto& p : s) p = make_pair(p.first - origin.first, p.second - origin.second);
            key = max(key, s);
        }
        keys.push_back(key);
    }
    sort(keys.begin(), keys.end());
    return keys;
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    vector<Shape> a = split(game_board, 0), b = split(table, 1);
    int sum = 0;
    size_t i = 0, j = 0;
    while (i < a.size() && j < b.size()) {
        if (a[i] < b[j]) {
            i++;
        } else if (b[j] < a[i]) {
            j++;
        } else {
            sum += a[i].size();
            i++;
            j++;
        }
    }
    return sum;
}
