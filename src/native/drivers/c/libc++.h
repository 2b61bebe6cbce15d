// Comes before the user's file. The judge has libstdc++; this makes libc++, as on macOS, act like it.

// Version 18 brought this header and the hardening modes, and version 21 refuses the older switch.
#if defined(BOARDGEN_CHECKS) && !__has_include(<__assertion_handler>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#endif
#if __has_include(<__config>)
#include <__config>
#endif

#ifdef _LIBCPP_VERSION
#ifdef BOARDGEN_CHECKS
extern "C" [[noreturn]] void boardgen_out_of_bounds();
#if _LIBCPP_VERSION < 15000
#define _LIBCPP_ASSERT(holds, why) ((holds) ? (void)0 : boardgen_out_of_bounds())
#else
#define _LIBCPP_VERBOSE_ABORT(...) boardgen_out_of_bounds()
#endif
// From version 18 on, a check that fails would only trap.
#if __has_include(<__assertion_handler>)
#include <__assertion_handler>
#undef _LIBCPP_ASSERTION_HANDLER
#define _LIBCPP_ASSERTION_HANDLER(why) boardgen_out_of_bounds()
#endif
#endif

// Older versions hide the finished parts of <ranges> too.
#undef _LIBCPP_HAS_NO_INCOMPLETE_RANGES

// Helpers of libstdc++ that solutions use. As plain functions they win over libc++'s own template.
namespace std {
constexpr int __gcd(int a, int b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr long __gcd(long a, long b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr long long __gcd(long long a, long long b) { return b == 0 ? a : __gcd(b, a % b); }
constexpr int __lg(long long number) { return 63 - __builtin_clzll(number); }
}  // namespace std
#endif
