// The solution goes here.
#include <stdio.h>

signed main(void) {
    puts("EXPECTED");
    RESULT actual = solution(ARGUMENTS);
    printf("actual:   ");
    PRINT
    puts("");
}
