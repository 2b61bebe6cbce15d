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
static int boardgen_judge;
__attribute__((constructor(101))) static void boardgen_redirect(void) {
    boardgen_judge = dup(1);
    dup2(2, 1);
}

// The input is N and then the rows of the grids.
static void boardgen_put_grids(void) {
    unsigned boardgen_side = 0, boardgen_cell;
    if (scanf("%u", &boardgen_side) != 1) return;
    boardgen_put("[[");
    for (unsigned boardgen_at = 0; scanf("%u", &boardgen_cell) == 1; ++boardgen_at) {
        if (boardgen_at > 0) boardgen_put(boardgen_at % boardgen_side ? "," : boardgen_at / boardgen_side % boardgen_side ? "],[" : "]],[[");
        boardgen_put_digits(boardgen_cell);
    }
    boardgen_put("]],");
}

// The adapter takes one array in JSON. Its last item has the lengths of an answer in C, which are not known here.
int main() {
    boardgen_put("[");
    if (*"FORM" == 'g') boardgen_put_grids();
    for (char boardgen_next; *"FORM" == 'j' && scanf("%c", &boardgen_next) == 1;) boardgen_put_byte(boardgen_next == '\n' ? ',' : boardgen_next);
    boardgen_put("[0]]");
    const char* boardgen_request = boardgen_out;
    boardgen_out = 0;
    boardgen_used = boardgen_room = 0;
    dprintf(boardgen_judge, "%s\n", boardgen_solve(boardgen_request));
}
