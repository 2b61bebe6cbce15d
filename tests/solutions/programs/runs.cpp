#include <algorithm>
#include <iostream>

int next() { int number; std::cin >> number; return number; }

int n = (std::ios::sync_with_stdio(false), next()), best = -1000;

int main() {
    for (int here = 0; n > 0; n--) {
        const int number = next();
        here = std::max(number, here + number); // HERE
        best = std::max(best, here);
    }
    std::cout << best;
}
