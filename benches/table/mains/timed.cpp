// Reads one case in the `text` format, and prints its answer and the seconds that solution() took.
// The solution comes in through -include, and GRIDS is its number of parameters.
#include <chrono>
#include <cstdio>
#include <vector>

int main() {
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    std::vector<std::vector<std::vector<int>>> grids(GRIDS, {size_t(side), std::vector<int>(side)});
    for (auto& grid : grids)
        for (auto& row : grid)
            for (int& cell : row)
                if (std::scanf("%d", &cell) != 1) return 1;

    const auto start = std::chrono::steady_clock::now();
#if GRIDS == 1
    const int answer = solution(std::move(grids[0]));
#else
    const int answer = solution(std::move(grids[0]), std::move(grids[1]));
#endif
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    std::printf("%d %.9f\n", answer, time.count());
}
