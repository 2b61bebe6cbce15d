// Follows the user's code in its translation unit, so it brings in no header that the user lacks.
#undef double
#undef long

// Says whether solution takes this many grids, and calls it if there is room for the answer.
_Bool boardgen_solve(unsigned boardgen_count, unsigned boardgen_side, const unsigned char* boardgen_cells,
                     long double* boardgen_answer) {
    if (!boardgen_answer) return boardgen_count == BOARDGEN_GRIDS;
    // Each row is allocated by itself, so a solution may free it.
    int** boardgen_grids[3];
    for (unsigned boardgen_grid = 0; boardgen_grid < boardgen_count; ++boardgen_grid) {
        int** boardgen_rows = boardgen_grids[boardgen_grid] = __builtin_malloc(boardgen_side * sizeof(int*));
        for (unsigned boardgen_row = 0; boardgen_row < boardgen_side; ++boardgen_row) {
            boardgen_rows[boardgen_row] = __builtin_malloc(boardgen_side * sizeof(int));
            for (unsigned boardgen_column = 0; boardgen_column < boardgen_side; ++boardgen_column)
                boardgen_rows[boardgen_row][boardgen_column] = *boardgen_cells++;
        }
    }
#define BOARDGEN_GRID(at) (void*) boardgen_grids[at], boardgen_side, boardgen_side
#if BOARDGEN_GRIDS == 1
    *boardgen_answer = solution(BOARDGEN_GRID(0));
#elif BOARDGEN_GRIDS == 2
    *boardgen_answer = solution(BOARDGEN_GRID(0), BOARDGEN_GRID(1));
#elif BOARDGEN_GRIDS == 3
    *boardgen_answer = solution(BOARDGEN_GRID(0), BOARDGEN_GRID(1), BOARDGEN_GRID(2));
#endif
    return 1;
}
