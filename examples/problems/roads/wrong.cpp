#include <algorithm>
#include <vector>
using namespace std;

vector<long long> solution(int n, vector<vector<int>> roads) {
    const long long FAR = 1e18;
    vector<vector<long long>> times(n, vector<long long>(n, FAR));
    for (auto& road : roads) {
        int a = road[0] - 1, b = road[1] - 1;
        // The bug: a later road replaces a shorter one.
        times[a][b] = times[b][a] = road[2];
    }
    times[0][0] = 0;
    for (int by = 0; by < n; by++)
        for (int a = 0; a < n; a++)
            for (int b = 0; b < n; b++) times[a][b] = min(times[a][b], times[a][by] + times[by][b]);
    return times[0];
}
