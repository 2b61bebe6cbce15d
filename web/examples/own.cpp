#include <algorithm>
#include <vector>

using namespace std;

int solution(vector<int> prices, int days) {
    int n = prices.size();
    int total = 0;
    for (int i = 0; i < days; i++) total += prices[i];
    int best = total;
    for (int i = days; i < n - 1; i++) {
        total += prices[i] - prices[i - days];
        best = max(best, total);
    }
    return best;
}
