// Calls a solution in C++. It follows json.inc, and src/stress/drivers/c_macros.rs defines the macros that it uses.
#include <vector>

#if defined(sync_with_stdio) && (defined(_IOS_BASE_H) || defined(_LIBCPP_IOS))
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif

#if BOARDGEN_HAS_STRINGS
#include <string>
inline void boardgen_read(std::string& boardgen_to) { boardgen_to = boardgen_read_string(); }
inline void boardgen_write(const std::string& boardgen_from) { boardgen_put_string(boardgen_from.data(), boardgen_from.size()); }
#endif

inline void boardgen_read(double& boardgen_to) { boardgen_to = boardgen_read_float(); }

template <class boardgen_integer>
void boardgen_read(boardgen_integer& boardgen_to) { boardgen_to = boardgen_read_integer(); }

template <class boardgen_type>
void boardgen_read(std::vector<boardgen_type>& boardgen_to) {
    ++boardgen_in;
    boardgen_to.reserve(boardgen_count_items());
    for (; *boardgen_in != ']'; boardgen_skip_comma()) {
        boardgen_type boardgen_item;
        boardgen_read(boardgen_item);
        boardgen_to.push_back(static_cast<boardgen_type&&>(boardgen_item));
    }
    ++boardgen_in;
}

inline void boardgen_write(bool boardgen_from) { boardgen_put(boardgen_from ? "true" : "false"); }
inline void boardgen_write(double boardgen_from) { boardgen_put_number(boardgen_from); }
inline void boardgen_write(long double boardgen_from) { boardgen_put_number(boardgen_from); }

template <class boardgen_integer>
void boardgen_write(const boardgen_integer& boardgen_from) { boardgen_put_integer(boardgen_from); }

template <class boardgen_type>
void boardgen_write(const std::vector<boardgen_type>& boardgen_from) {
    boardgen_put("[");
    for (boardgen_size boardgen_at = 0; boardgen_at < boardgen_from.size(); ++boardgen_at) {
        if (boardgen_at > 0) boardgen_put(",");
        const boardgen_type& boardgen_item = boardgen_from[boardgen_at];
        boardgen_write(boardgen_item);
    }
    boardgen_put("]");
}

// Of each pair, a char picks the first if solution takes these arguments. So a file that has no such function still builds.
template <class... boardgen_types>
auto boardgen_takes(char, boardgen_types*... boardgen_arguments) -> decltype(solution(*boardgen_arguments...), true) { return true; }
template <class... boardgen_types>
bool boardgen_takes(double, boardgen_types*...) { return false; }

template <class... boardgen_types>
auto boardgen_call(char, boardgen_types&... boardgen_arguments) -> decltype(solution(boardgen_arguments...), void()) {
    typedef BOARDGEN_RESULT boardgen_result;
    const boardgen_result boardgen_answer = solution(boardgen_arguments...);
    boardgen_write(boardgen_answer);
}
template <class... boardgen_types>
void boardgen_call(double, boardgen_types&...) {}

// Reads an argument for each of its types, one after another, and then makes the call.
template <class... boardgen_types>
struct boardgen_parameters {
    template <class... boardgen_earlier>
    static void boardgen_read_and_call(boardgen_earlier&... boardgen_arguments) { boardgen_call('?', boardgen_arguments...); }
};

template <class boardgen_first, class... boardgen_rest>
struct boardgen_parameters<boardgen_first, boardgen_rest...> {
    template <class... boardgen_earlier>
    static void boardgen_read_and_call(boardgen_earlier&... boardgen_arguments) {
        boardgen_first boardgen_next;
        boardgen_read(boardgen_next);
        boardgen_skip_comma();
        boardgen_parameters<boardgen_rest...>::boardgen_read_and_call(boardgen_arguments..., boardgen_next);
    }

    // A solution that does not take these may take more or fewer of the first.
    static unsigned boardgen_arity() {
        boardgen_first* boardgen_one = nullptr;
        const unsigned boardgen_count = 1 + sizeof...(boardgen_rest);
        if (boardgen_takes('?', boardgen_one, (boardgen_rest*) nullptr...)) return boardgen_count;
        const bool boardgen_others[] = {boardgen_takes('?', boardgen_one), boardgen_takes('?', boardgen_one, boardgen_one),
                                        boardgen_takes('?', boardgen_one, boardgen_one, boardgen_one)};
        for (unsigned boardgen_other = 1; boardgen_other <= 3; ++boardgen_other)
            if (boardgen_others[boardgen_other - 1] && boardgen_other != boardgen_count) return boardgen_other;
        return 0;
    }
};

extern "C" unsigned boardgen_arity() { return boardgen_parameters<BOARDGEN_PARAMETERS>::boardgen_arity(); }

extern "C" const char* boardgen_solve(const char* boardgen_request) {
    boardgen_in = boardgen_request + 1;
    boardgen_parameters<BOARDGEN_PARAMETERS>::boardgen_read_and_call();
    return boardgen_out;
}
