// The glue that a shell loop needs. The solution comes in through -include.
#include <cstdio>

int main() {
    int side;
    if (std::scanf("%d", &side) != 1) return 1;
    std::vector<std::vector<int>> board(side, std::vector<int>(side));
    for (auto& row : board)
        for (int& cell : row)
            if (std::scanf("%d", &cell) != 1) return 1;
    std::printf("%d\n", solution(board));
}
