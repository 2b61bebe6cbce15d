#define main boardgen_own_main

// The solution goes here.

#undef main
#undef int
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
int dup(int), dup2(int, int);

int main() {
    static unsigned char boardgen_cells[3 * 50 * 50];
    unsigned boardgen_side = 0, boardgen_count = 0;
    if (scanf("%u", &boardgen_side) != 1) return 1;
    while (scanf("%hhu", boardgen_cells + boardgen_count) == 1) ++boardgen_count;

    // The solution's own output must not disturb the judge.
    const int boardgen_out = dup(1);
    dup2(2, 1);
    long double boardgen_answer = 0;
    boardgen_solve(boardgen_count / boardgen_side / boardgen_side, boardgen_side, boardgen_cells, &boardgen_answer);
    fflush(stdout);
    dup2(boardgen_out, 1);
    printf("%.21Lg\n", boardgen_answer);
}
