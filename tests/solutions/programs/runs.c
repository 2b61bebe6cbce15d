#include <stdio.h>

int best = -1000;

int main(void) {
    int n, number, here = 0;
    for (scanf("%d", &n); n > 0; n--) {
        scanf("%d", &number);
        here = here > 0 ? here + number : number; // HERE
        if (here > best) best = here;
    }
    printf("%d\n", best);
    return 0;
}
