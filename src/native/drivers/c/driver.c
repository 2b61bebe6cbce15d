// Runs each case in a process of its own, so that each sees fresh globals. The protocol is in
// ../../solution/driver.rs. It is compiled as C for a solution in C, and as C++ for one in C++.
#define __USE_MINGW_ANSI_STDIO 1
#include "report.h"

#ifdef __cplusplus
#define EXPORTED extern "C"
#else
#define EXPORTED
#endif

// A whole program keeps its `main`. The driver then runs before the program's globals are set up, and the process of a
// case returns from it.
#ifdef BOARDGEN_PROGRAM
enum { IS_PROGRAM = 1 };
#define boardgen_declared() ""
#define boardgen_solve(request) ""
#else
enum { IS_PROGRAM = 0 };
// The adapter has these. The first gives the codes of the solution's types.
EXPORTED const char* boardgen_declared(void);
EXPORTED const char* boardgen_solve(const char* request);
#endif

// Whether this is the process of a case, in which a whole program is to go on.
static bool is_case;

// Each has `note_own_stack`, `begin`, `run_apart` and the command ADDR2LINE.
#ifdef _WIN32
#include "on_windows.h"
#else
#include "on_unix.h"
#endif

// What the sanitizer's checks call. Their data begins with the place in the source.
typedef struct {
    const char* file;
    uint32_t line, column;
} Place;

__attribute__((noreturn)) static void stop_at(const Place* place, const char* kind) {
    blame(kind);
    // A library header has a folder in its name, and then the frames lead to the user's line.
    if (place && !strpbrk(place->file, "/\\")) shared->report.line = place->line;
    abort();
}

EXPORTED __attribute__((noreturn)) void __ubsan_handle_missing_return(const Place* place) { stop_at(place, "crash-return"); }
EXPORTED __attribute__((noreturn)) void __ubsan_handle_out_of_bounds_abort(const Place* place, intptr_t index) { stop_at(place, "crash-bounds"); }
EXPORTED __attribute__((noreturn)) void __ubsan_handle_local_out_of_bounds_abort(void) { __ubsan_handle_out_of_bounds_abort(NULL, 0); }

#include "overflows.h"

#ifdef __cplusplus
#include "exceptions.h"
#endif

static FILE* replies;
static const Ending no_ending = {0};

static void reply(const char* kind, const Ending* ending, const char* lines, const char* text) {
    fprintf(replies, "%s %lld %lld %s %s\n", kind, ending->microseconds, ending->kilobytes, lines ? lines : "0", text);
    fflush(replies);
}

// Calls `each` with the lines of the user's file in each stack, the innermost first and a comma after
// each. addr2line comes with the linker. The address 0 marks the end of a stack in what it prints.
static void find_lines(const Stack* stacks, int count, void (*each)(const char*)) {
    FILE* addresses = fopen("addresses", "w");
    if (!addresses) return;
    for (const Stack* stack = stacks; stack < stacks + count; ++stack) {
        for (int at = 0; at < stack->count; ++at) fprintf(addresses, "%llx\n", (unsigned long long) stack->frames[at]);
        fprintf(addresses, "0\n");
    }
    fclose(addresses);
    FILE* places = popen(ADDR2LINE, "r");
    if (!places) return;
    char text[4096], lines[400] = "";
    while (fgets(text, sizeof text, places)) {
        const char* name = strstr(text, "solution.c");
        const size_t used = strlen(lines);
        if (strncmp(text, "0x", 2) == 0 && strtoull(text, NULL, 16) == 0) {
            if (*lines) each(lines);
            *lines = 0;
        } else if (name && strchr(name, ':')) {
            const int line = atoi(strchr(name, ':') + 1);
            if (line > 0 && used + 12 < sizeof lines) sprintf(lines + used, "%d,", line);
        }
    }
    pclose(places);
}

static void reply_sample(const char* lines) { reply("sample", &no_ending, lines, ""); }

static const Overflow* overflow;

static void reply_overflow(const char* lines) { reply("overflow", &no_ending, lines, overflow->text); }

static char crash_lines[420];

// A bounds check may have given the first line already. It is more exact than the frames.
static void add_crash_lines(const char* lines) { strcat(crash_lines, shared->report.line ? strchr(lines, ',') + 1 : lines); }

static void reply_outcome(const Ending* ending) {
    const Report* report = &shared->report;
    char number[64];
    for (overflow = shared->overflows; overflow < shared->overflows + report->overflow_count; ++overflow) {
        snprintf(number, sizeof number, "%d", overflow->line);
        if (overflow->line) reply_overflow(number);
        else find_lines(&overflow->stack, 1, reply_overflow);
    }
    if (shared->is_sampled) find_lines(shared->samples, report->sample_count, reply_sample);
    if (report->has_answer) {
        reply("value", ending, 0, shared_text());
    } else if (ending->signal) {
        sprintf(crash_lines, "%d,", report->line);
        if (shared->is_detailed) find_lines(&report->crash, 1, add_crash_lines);
        reply(*report->kind ? report->kind : "crash-other", ending, crash_lines, *report->words ? report->words : ending->signal);
    } else {
        snprintf(number, sizeof number, "%d", ending->exit_code);
        reply("exit", ending, 0, number);
    }
}

static void serve(char** arguments) {
#ifdef __cplusplus
    std::set_terminate(on_uncaught_exception);
#endif
    begin();
    if (is_case) return;
    FILE* requests = fopen(arguments[1], "rb");
    replies = fopen(arguments[2], "wb");
    shared->is_detailed = *arguments[5] == 'd';
    shared->is_sampled = *arguments[5] == 's';
    if (!IS_PROGRAM) reply("note-declared", &no_ending, 0, boardgen_declared());
    reply("ready", &no_ending, 0, "");
    while (fgets(shared_text(), MOST_TEXT, requests)) {
        Ending ending = no_ending;
        memset(&shared->report, 0, sizeof shared->report);
#ifndef __cplusplus
        if (strstr(shared_text(), "\\u0000")) reply("nul", &no_ending, 0, "");
#endif
        const bool has_run = run_apart(&ending);
        if (is_case) return;
        if (has_run) reply_outcome(&ending);
        else reply("no-process", &no_ending, 0, "");
    }
    if (IS_PROGRAM) _exit(0);
}

#ifndef BOARDGEN_PROGRAM
int main(int argument_count, char** arguments) { serve(arguments); }
#elif defined(_WIN32)
__attribute__((constructor(101))) static void before_globals(void) { serve(__argv); }
#else
__attribute__((constructor(101))) static void before_globals(int argument_count, char** arguments) { serve(arguments); }
#endif
