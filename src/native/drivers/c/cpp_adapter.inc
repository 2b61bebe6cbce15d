// Calls a solution in C++. It follows json.inc, and src/search/drivers/c_macros.rs defines the macros that it uses.
#undef c_str
#undef push_back
#undef reserve
#undef size
#include <vector>

#if defined(sync_with_stdio) && (defined(_IOS_BASE_H) || defined(_LIBCPP_IOS))
bool std::ios_base::sync_with_stdio(bool) { return true; }
#endif

#if BOARDGEN_HAS_STRINGS
#include <string>
#endif

// A type's code, and how it is read and written. One that we do not know has no way to be written.
template <class boardgen_it, class = void>
struct boardgen_type {
    static void boardgen_code() { boardgen_put("?"); }
    static void boardgen_read(boardgen_it&) {}
};

// Only an integer has a remainder.
template <class boardgen_it>
struct boardgen_type<boardgen_it, decltype(void(boardgen_it() % 2))> {
    static void boardgen_code() { boardgen_put(sizeof(boardgen_it) > BOARDGEN_INT_SIZE ? "J" : "I"); }
    static void boardgen_read(boardgen_it& boardgen_to) { boardgen_to = boardgen_read_integer(); }
    static void boardgen_write(boardgen_it boardgen_from) { boardgen_from < 0 ? boardgen_put_integer(boardgen_from) : boardgen_put_digits(boardgen_from); }
};

template <>
struct boardgen_type<bool> {
    static void boardgen_code() { boardgen_put("Z"); }
    static void boardgen_read(bool& boardgen_to) { boardgen_to = boardgen_read_integer(); }
    static void boardgen_write(bool boardgen_from) { boardgen_put(boardgen_from ? "true" : "false"); }
};

struct boardgen_float {
    static void boardgen_code() { boardgen_put("D"); }
    template <class boardgen_it>
    static void boardgen_read(boardgen_it& boardgen_to) { boardgen_to = boardgen_read_float(); }
    static void boardgen_write(long double boardgen_from) { boardgen_put_number(boardgen_from); }
};
template <> struct boardgen_type<decltype(0.0f)> : boardgen_float {};
template <> struct boardgen_type<double> : boardgen_float {};
template <> struct boardgen_type<long double> : boardgen_float {};

// A string is known by its method, since its header may not be there.
template <class boardgen_it>
struct boardgen_type<boardgen_it, decltype(void(boardgen_it().c_str()))> {
    static void boardgen_code() { boardgen_put("S"); }
    static void boardgen_read(boardgen_it& boardgen_to) {
        boardgen_size boardgen_length;
        char* boardgen_text = boardgen_read_string(&boardgen_length);
        boardgen_to = boardgen_it(boardgen_text, boardgen_length);
        __builtin_free(boardgen_text);
    }
    static void boardgen_write(const boardgen_it& boardgen_from) { boardgen_put_string(boardgen_from.c_str(), boardgen_from.size()); }
};

template <class boardgen_it>
struct boardgen_type<std::vector<boardgen_it>, decltype(void(&boardgen_type<boardgen_it>::boardgen_write))> {
    static void boardgen_code() { boardgen_put("["), boardgen_type<boardgen_it>::boardgen_code(); }
    static void boardgen_read(std::vector<boardgen_it>& boardgen_to) {
        ++boardgen_in;
        boardgen_to.reserve(boardgen_count_items());
        for (; *boardgen_in != ']'; boardgen_skip_comma()) {
            boardgen_it boardgen_item{};
            boardgen_type<boardgen_it>::boardgen_read(boardgen_item);
            boardgen_to.push_back(static_cast<boardgen_it&&>(boardgen_item));
        }
        ++boardgen_in;
    }
    static void boardgen_write(const std::vector<boardgen_it>& boardgen_from) {
        boardgen_put("[");
        for (boardgen_size boardgen_at = 0; boardgen_at < boardgen_from.size(); ++boardgen_at) {
            if (boardgen_at > 0) boardgen_put(",");
            boardgen_type<boardgen_it>::boardgen_write(boardgen_from[boardgen_at]);
        }
        boardgen_put("]");
    }
};

// A type without its reference and its const.
template <class boardgen_it> boardgen_it boardgen_by_value(boardgen_it);
template <class boardgen_it> boardgen_it& boardgen_any();
template <class boardgen_it> using boardgen_plain = decltype(boardgen_by_value(boardgen_any<boardgen_it>()));

// `::solution` finds this one only if the file has none, so such a file still builds.
namespace boardgen_lacking { void solution(); }
using namespace boardgen_lacking;

// The parameters of the solution that has as many as the problem, or else of the only one, or else the problem's own.
// In all that follows, a char picks the first overload that is valid.
template <class...> struct boardgen_list {};
template <class boardgen_result, BOARDGEN_SLOT_CLASSES>
boardgen_list<BOARDGEN_SLOTS> boardgen_of_as_many(boardgen_result (*)(BOARDGEN_SLOTS), char);
template <class boardgen_result, class... boardgen_all>
boardgen_list<boardgen_all...> boardgen_of_only(boardgen_result (*)(boardgen_all...), char);
template <class boardgen_late> auto boardgen_find(boardgen_late boardgen_it, char, char) -> decltype(boardgen_of_as_many(::solution, boardgen_it));
template <class boardgen_late> auto boardgen_find(boardgen_late boardgen_it, char, double) -> decltype(boardgen_of_only(::solution, boardgen_it));
template <class boardgen_late> boardgen_list<BOARDGEN_PARAMETERS> boardgen_find(boardgen_late, double, double);
typedef decltype(boardgen_find('?', '?', '?')) boardgen_parameters;

template <class... boardgen_all>
void boardgen_put_codes() {
    bool boardgen_is_later = false;
    const bool boardgen_each[] = {false, (boardgen_put(boardgen_is_later ? "," : ""), boardgen_type<boardgen_plain<boardgen_all>>::boardgen_code(), boardgen_is_later = true)...};
    boardgen_put(" ");
}

// Makes the call if there is a request, or else writes the codes. Returns whether solution takes these arguments.
template <class... boardgen_all, class boardgen_result = boardgen_type<boardgen_plain<decltype(::solution(boardgen_any<boardgen_all>()...))>>>
auto boardgen_call(char, boardgen_all&... boardgen_arguments) -> decltype(&boardgen_result::boardgen_write, true) {
    if (boardgen_in) boardgen_result::boardgen_write(::solution(boardgen_arguments...));
    else boardgen_put_codes<boardgen_all...>(), boardgen_result::boardgen_code();
    return true;
}
template <class... boardgen_all>
bool boardgen_call(double, boardgen_all&...) { return false; }

// Reads the problem's arguments one after another. Any parameter that is left must have a default.
template <class boardgen_left, class... boardgen_earlier>
bool boardgen_read_and_call(double, boardgen_left, boardgen_earlier&... boardgen_arguments) { return boardgen_call('?', boardgen_arguments...); }
template <class boardgen_first, class... boardgen_rest, class... boardgen_earlier, class = char[sizeof...(boardgen_earlier) < BOARDGEN_COUNT ? 1 : -1]>
bool boardgen_read_and_call(char, boardgen_list<boardgen_first, boardgen_rest...>, boardgen_earlier&... boardgen_arguments) {
    boardgen_plain<boardgen_first> boardgen_next{};
    if (boardgen_in) boardgen_type<boardgen_plain<boardgen_first>>::boardgen_read(boardgen_next), boardgen_skip_comma();
    return boardgen_read_and_call('?', boardgen_list<boardgen_rest...>(), boardgen_arguments..., boardgen_next);
}

// For a solution that cannot be called: its parameters if they are too many, or else none.
template <class... boardgen_all>
void boardgen_put_uncalled(boardgen_list<boardgen_all...>) {
    sizeof...(boardgen_all) > BOARDGEN_COUNT ? boardgen_put_codes<boardgen_all...>() : boardgen_put(" ");
}

extern "C" const char* boardgen_declared() {
    if (!boardgen_read_and_call('?', boardgen_parameters())) boardgen_put_uncalled(boardgen_parameters());
    return boardgen_out;
}

extern "C" const char* boardgen_solve(const char* boardgen_request) {
    boardgen_in = boardgen_request + 1;
    boardgen_used = 0;
    boardgen_read_and_call('?', boardgen_parameters());
    return boardgen_out;
}
