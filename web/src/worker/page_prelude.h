// Comes before the user's file, and defines what widen.ts makes it call.
typedef long long boardgen_long;
typedef unsigned long long boardgen_size_t;

// `(boardgen_wide(), it)` widens a size, and `npos` stays the largest one. For any other type, even void, it is
// the usual comma.
struct boardgen_wide {};
template <class It, class = char[__is_same(It, unsigned long) ? 1 : -1]>
__attribute__((always_inline, nodebug, no_sanitize("coverage"))) constexpr boardgen_size_t operator,(boardgen_wide, It size) {
    return size == ~0UL ? ~0ULL : size;
}

// Types that are one on the judge, where the library's own have stayed narrow here.
template <class, class> struct boardgen_twins {};
template <> struct boardgen_twins<unsigned long, boardgen_size_t> { typedef boardgen_size_t type; };
template <> struct boardgen_twins<boardgen_size_t, unsigned long> { typedef boardgen_size_t type; };
#ifdef BOARDGEN_HAS_LONG
template <> struct boardgen_twins<long, long long> { typedef long long type; };
template <> struct boardgen_twins<long long, long> { typedef long long type; };
#endif

namespace std {
using ::boardgen_long;
using ::boardgen_size_t;
template <class A, class B> constexpr typename boardgen_twins<A, B>::type min(A a, B b) { return b < a ? b : a; }
template <class A, class B> constexpr typename boardgen_twins<A, B>::type max(A a, B b) { return a < b ? b : a; }
}  // namespace std

template <class It> constexpr bool boardgen_is_wide = sizeof(It) == 8;
template <class It> constexpr bool boardgen_is_wide<It*> = sizeof(It) == 8;
template <> constexpr bool boardgen_is_wide<void*> = false;
template <> constexpr bool boardgen_is_wide<const void*> = false;

// A format for printf or sscanf in which each integer has the width of its argument.
template <class... All>
struct boardgen_format {
    char* text;

    __attribute__((no_sanitize("coverage"))) boardgen_format(const char* from, bool reads) {
        const bool is_wide[] = {boardgen_is_wide<All>..., false};
        char* to = text = (char*) __builtin_malloc(2 * __builtin_strlen(from) + 1);
        for (unsigned next = 0; *from && next < sizeof...(All);) {
            if ((*to++ = *from++) != '%') continue;
            bool takes_one = true;
            for (; *from && __builtin_strchr("0123456789.+-#'* ", *from); *to++ = *from++) {
                if (*from == '*') reads ? takes_one = false : ++next;
            }
            const char* kind = from + __builtin_strspn(from, "lzt");
            if (!*kind || next >= sizeof...(All)) break;
            // Reading with `%d` fills only 32 bits, on the judge too.
            if (takes_one && __builtin_strchr("diouxX", *kind) && !(reads && kind == from)) {
                if (is_wide[next]) *to++ = 'l', *to++ = 'l';
                from = kind;
            }
            next += takes_one && *from != '%';
            *to++ = *from++;
        }
        __builtin_strcpy(to, from);
    }
    ~boardgen_format() { __builtin_free(text); }
};

template <class... All>
int boardgen_formatted(int (*call)(const char*, ...), const char* format, All... all) {
    return call(boardgen_format<All...>(format, false).text, all...);
}
template <class Place, class Given, class... All>
int boardgen_formatted(int (*call)(Place, const char*, ...), Given place, const char* format, All... all) {
    return call(place, boardgen_format<All...>(format, __is_same(Place, const char*)).text, all...);
}
template <class... All>
int boardgen_formatted(int (*call)(char*, unsigned long, const char*, ...), char* place, unsigned long room, const char* format, All... all) {
    return call(place, room, boardgen_format<All...>(format, false).text, all...);
}
