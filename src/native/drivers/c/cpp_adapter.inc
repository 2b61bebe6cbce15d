// Follows the user's code in its translation unit, so it brings in no header that the user lacks
// and avoids every name that a macro might have taken. `int` keeps any meaning that it was given.
#undef double
#undef long
#include <vector>

#if defined(sync_with_stdio) && (defined(_IOS_BASE_H) || defined(_LIBCPP_IOS))
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif

typedef std::vector<std::vector<int>> boardgen_grid;

template <class boardgen_type>
auto boardgen_call(boardgen_type* boardgen_grids, long double* boardgen_answer, char (*)[1])
    -> decltype(solution(boardgen_grids[0]), true) {
    if (boardgen_answer) *boardgen_answer = solution(boardgen_grids[0]);
    return true;
}

template <class boardgen_type>
auto boardgen_call(boardgen_type* boardgen_grids, long double* boardgen_answer, char (*)[2])
    -> decltype(solution(boardgen_grids[0], boardgen_grids[1]), true) {
    if (boardgen_answer) *boardgen_answer = solution(boardgen_grids[0], boardgen_grids[1]);
    return true;
}

template <class boardgen_type>
auto boardgen_call(boardgen_type* boardgen_grids, long double* boardgen_answer, char (*)[3])
    -> decltype(solution(boardgen_grids[0], boardgen_grids[1], boardgen_grids[2]), true) {
    if (boardgen_answer) *boardgen_answer = solution(boardgen_grids[0], boardgen_grids[1], boardgen_grids[2]);
    return true;
}

inline bool boardgen_call(...) { return false; }

// Says whether solution takes this many grids, and calls it if there is room for the answer.
extern "C" bool boardgen_solve(unsigned boardgen_count, unsigned boardgen_side,
                               const unsigned char* boardgen_cells, long double* boardgen_answer) {
    boardgen_grid boardgen_grids[3];
    for (unsigned boardgen_row = 0; boardgen_row < boardgen_count * boardgen_side; ++boardgen_row) {
        boardgen_grids[boardgen_row / boardgen_side].emplace_back(boardgen_cells, boardgen_cells + boardgen_side);
        boardgen_cells += boardgen_side;
    }
    if (boardgen_count == 1) return boardgen_call(boardgen_grids, boardgen_answer, (char (*)[1]) nullptr);
    if (boardgen_count == 2) return boardgen_call(boardgen_grids, boardgen_answer, (char (*)[2]) nullptr);
    return boardgen_call(boardgen_grids, boardgen_answer, (char (*)[3]) nullptr);
}
