// The solution goes here.
#include <cstdio>
#include <string>
#include <vector>

void repro_print(bool value) { std::printf(value ? "true" : "false"); }
void repro_print(const std::string& value) { std::printf("\"%s\"", value.c_str()); }
void repro_print(double value) { std::printf("%.17g", value); }
template <class Integer>
void repro_print(Integer value) { std::printf("%s", std::to_string(value).c_str()); }
template <class Item>
void repro_print(const std::vector<Item>& items) {
    std::printf("[");
    for (std::size_t at = 0; at < items.size(); ++at) std::printf(at ? "," : ""), repro_print(Item(items[at]));
    std::printf("]");
}

// A parameter may be a reference, which needs a variable.
template <class... Values>
auto repro_call(Values... values) -> decltype(solution(values...)) { return solution(values...); }

signed main() {
    std::puts("EXPECTED");
    const auto actual = repro_call(ARGUMENTS);
    std::printf("actual:   ");
    repro_print(actual);
    std::puts("");
}
