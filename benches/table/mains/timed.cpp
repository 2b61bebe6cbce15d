// Prints the seconds that solution() takes on each case of the `text` format.
// The solution comes in through -include, and GRIDS is its number of parameters.
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <vector>

int main() {
    for (int side; std::scanf("%d", &side) == 1;) {
        std::vector<std::vector<std::vector<int>>> grids(GRIDS, {size_t(side), std::vector<int>(side)});
        for (auto& grid : grids)
            for (auto& row : grid)
                for (int& cell : row)
                    if (std::scanf("%d", &cell) != 1) return 1;
        // A solution may rely on fresh globals.
        if (fork() == 0) {
            const auto start = std::chrono::steady_clock::now();
#if GRIDS == 1
            volatile int answer = solution(std::move(grids[0]));
#else
            volatile int answer = solution(std::move(grids[0]), std::move(grids[1]));
#endif
            std::printf("%.9f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
            std::fflush(stdout);
            _exit(answer < 0);
        }
        wait(nullptr);
    }
}
