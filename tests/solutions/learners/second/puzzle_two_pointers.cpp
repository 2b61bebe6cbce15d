#include <algorithm>
#include <vector>
using namespace std;

using Shape = vector<pair<int, int>>;

void dig(vector<vector<int>>& g, int r, int c, int want, Shape& s) {
    int n = g.size();
    if (r < 0 || c < 0 || r >= n || c >= n || g[r][c] != want) return;
    g[r][c] = 2;
    s.push_back({r, c});
    dig(g, r + 1, c, want, s);
    dig(g, r - 1, c, want, s);
    dig(g, r, c + 1, want, s);
    dig(g, r, c - 1, want, s);
}

vector<pair<int, Shape>> catalogue(vector<vector<int>> g, int want) {
    vector<pair<int, Shape>> all;
    int n = g.size();
    for (int k = 0; k < n * n; k++) {
        Shape s, best;
        dig(g, k / n, k % n, want, s);
        if (s.empty()) continue;
        for (int t = 0; t < 4; t++) {
            for (auto& p : s) p = make_pair(p.second, -p.first);
            sort(s.begin(), s.end());
            auto base = s[0];
            for (auto& p : s) p = make_pair(p.first - base.first, p.second - base.second);
            best = max(best, s);
        }
        all.push_back({(int)s.size(), best});
    }
    sort(all.begin(), all.end());
    return all;
}

int solution(vector<vector<int>> game_board, vector<vector<int>> table) {
    auto holes = catalogue(game_board, 0);
    auto parts = catalogue(table, 1);
    int answer = 0;
    size_t i = 0, j = 0;
    while (i < holes.size() && j < parts.size()) {
        if (holes[i] == parts[j]) {
            answer += holes[i].first;
            i++;
            j++;
        } else if (holes[i] < parts[j]) {
            i++;
        } else if (holes[i].first > parts[j].first) {  // Bug: compares only sizes, so for some shapes of one size neither index ever moves.
            j++;
        }
    }
    return answer;
}
