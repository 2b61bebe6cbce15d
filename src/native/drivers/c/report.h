// What the process that runs a case leaves for the driver, in memory that they share.
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FRAMES = 24, MOST_SAMPLES = 80, MOST_OVERFLOWS = 32, SAMPLE_MILLISECONDS = 7, MOST_TEXT = 32 << 20 };

// Addresses as the program's file has them, the innermost first.
typedef struct {
    int count;
    uintptr_t frames[MOST_FRAMES];
} Stack;

typedef struct {
    bool has_answer;
    // The kind and the text of the reply, where it is known why the solution crashed.
    char kind[20], words[400];
    int line, sample_count, overflow_count;
    Stack crash;
} Report;

typedef struct {
    // In a library's header it is 0, and the frames lead to the user's line.
    int line;
    Stack stack;
    char text[80];
} Overflow;

typedef struct {
    bool is_detailed, is_sampled;
    Report report;
    Stack samples[MOST_SAMPLES];
    Overflow overflows[MOST_OVERFLOWS];
} Shared;

// How that process ended.
typedef struct {
    long long microseconds, kilobytes;
    int exit_code;
    // What stopped it, unless it ended by itself.
    const char* signal;
} Ending;

// A global's initializer may crash before there is memory to share.
static Shared before_main, *shared = &before_main;

// MOST_TEXT bytes follow the shared memory. They hold the request, and then the answer.
static char* shared_text(void) { return (char*) (shared + 1); }

static void keep_answer(const char* answer) {
    snprintf(shared_text(), MOST_TEXT, "%s", answer);
    shared->report.has_answer = true;
}

static void blame(const char* kind) { strcpy(shared->report.kind, kind); }
