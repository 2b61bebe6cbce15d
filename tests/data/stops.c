// Preloaded into gen. Before each operation that changes a file, it copies the current folder to
// $COPIES/0, $COPIES/1 and so on. Each copy is what a kill at that moment would leave.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// The programs that gen and this library start are not watched.
__attribute__((constructor)) static void watch_only_gen(void) { unsetenv("LD_PRELOAD"); }

static void copy(void) {
    static int count;
    char line[64];
    snprintf(line, sizeof line, "cp -a . \"$COPIES/%d\"", count++);
    if (system(line) != 0) abort();
}

// Scratch folders for solutions are no part of a corpus, and have absolute paths elsewhere.
static int is_watched(const char* path) {
    char here[4096];
    return path[0] != '/' || (getcwd(here, sizeof here) && __builtin_strstr(path, here) == path);
}

#define REAL(name) ((int (*)())dlsym(RTLD_NEXT, #name))

int mkdir(const char* path, mode_t mode) {
    if (is_watched(path)) copy();
    return REAL(mkdir)(path, mode);
}

int rename(const char* from, const char* to) {
    if (is_watched(to)) copy();
    return REAL(rename)(from, to);
}

int unlink(const char* path) {
    if (is_watched(path)) copy();
    return REAL(unlink)(path);
}

int unlinkat(int folder, const char* path, int flags) {
    if (is_watched(path)) copy();
    return REAL(unlinkat)(folder, path, flags);
}

// A new file is also seen while it is still empty.
int open64(const char* path, int flags, ...) {
    const int is_new = (flags & O_CREAT) && is_watched(path);
    if (is_new) copy();
    const int file = REAL(open64)(path, flags, 0666);
    if (is_new && file >= 0) copy();
    return file;
}
