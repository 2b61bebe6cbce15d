#define main boardgen_own_main
#define dup boardgen_own_dup
#define dup2 boardgen_own_dup2

// The solution goes here.

#undef main
#undef dup
#undef dup2
#undef int

// A header would bring in names that the solution may have taken.
#ifdef __cplusplus
extern "C" {
#endif
int dup(int), dup2(int, int), (scanf)(const char*, ...), (dprintf)(int, const char*, ...);
#ifdef __cplusplus
}
#endif

// The solution's own output must not disturb the judge, not even that of its globals.
static int boardgen_out;
__attribute__((constructor(101))) static void boardgen_redirect(void) {
    boardgen_out = dup(1);
    dup2(2, 1);
}

int main() {
    static unsigned char boardgen_cells[3 * 50 * 50];
    unsigned boardgen_side = 0, boardgen_count = 0;
    if (scanf("%u", &boardgen_side) != 1) return 1;
    while (scanf("%hhu", boardgen_cells + boardgen_count) == 1) ++boardgen_count;

    long double boardgen_answer = 0;
    boardgen_solve(boardgen_count / boardgen_side / boardgen_side, boardgen_side, boardgen_cells, &boardgen_answer);
    dprintf(boardgen_out, "%.21Lg\n", boardgen_answer);
}
