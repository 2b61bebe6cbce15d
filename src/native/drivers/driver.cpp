// Forks for each case, so that each sees fresh globals. The protocol is in ../solution/driver.rs.
//
// It calls the C library as little as it can: a user's global named `read` or `time` would take
// the function's place when the two are linked.
#include <cxxabi.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <typeinfo>

extern "C" bool boardgen_solve(unsigned count, unsigned side, const unsigned char* cells, double* answer);

#ifdef __linux__
extern "C" const char __executable_start, __etext;
#endif

namespace {

constexpr int MOST_FRAMES = 24;
constexpr int MOST_GRIDS = 3, MOST_SIDE = 50;

// What the child leaves for its parent, in memory that they share.
struct Report {
    bool has_answer, is_out_of_memory, is_stack_overflow, is_out_of_bounds;
    double answer;
    char exception[400];
    int line, frame_count;
    std::uintptr_t frames[MOST_FRAMES];
};

Report before_main, *report = &before_main;
std::FILE* replies;
const char* stack_top;

void reply(const char* kind, const rusage& usage, int line, const char* text) {
    const long long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
#ifdef __APPLE__
    const long kilobytes = usage.ru_maxrss / 1024;
#else
    const long kilobytes = usage.ru_maxrss;
#endif
    std::fprintf(replies, "%s %lld %ld %d %s\n", kind,
                 seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec, kilobytes, line, text);
    std::fflush(replies);
}

_Unwind_Reason_Code note_frame(_Unwind_Context* context, void*) {
    int is_exact = 0;
    const std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    // A return address belongs to whatever follows the call.
    report->frames[report->frame_count++] = address - !is_exact;
    return report->frame_count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_signal(int number, siginfo_t* info, void*) {
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    const auto depth = reinterpret_cast<std::uintptr_t>(stack_top) - reinterpret_cast<std::uintptr_t>(info->si_addr);
    report->is_stack_overflow = number == SIGSEGV && depth > stack.rlim_cur / 2 && depth < 2 * stack.rlim_cur;
    if (report->frame_count == 0) _Unwind_Backtrace(note_frame, nullptr);
    std::fflush(stdout);
    raise(number);
}

// Runs before the stack is unwound, so the frames lead to the throw.
[[noreturn]] void on_uncaught_exception() {
    _Unwind_Backtrace(note_frame, nullptr);
    if (const std::type_info* type = abi::__cxa_current_exception_type()) {
        const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        const char* message = "";
        try {
            throw;
        } catch (const std::bad_array_new_length&) {
        } catch (const std::bad_alloc&) {
            report->is_out_of_memory = true;
        } catch (const std::exception& error) {
            message = error.what();
        } catch (...) {
        }
        std::snprintf(report->exception, sizeof report->exception, "%s%s%s", name ? name : type->name(),
                      *message ? ": " : "", message);
        for (char* symbol = report->exception; *symbol; ++symbol)
            if (*symbol < ' ' || *symbol > '~') *symbol = '?';
    }
    std::abort();
}

void catch_crashes() {
    static char handler_stack[1 << 17];
    stack_t stack = {};
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    for (int number : signals) sigaction(number, &action, nullptr);
    std::set_terminate(on_uncaught_exception);
}

// The innermost line of the user's file among the frames, or 0. addr2line comes with g++.
int crash_line(const char* program, const char* file) {
    int line = 0;
#ifdef __linux__
    char text[4096] = "addr2line -i -e \"$BOARDGEN_PROGRAM\" 0 2>/dev/null";
    const auto start = reinterpret_cast<std::uintptr_t>(&__executable_start);
    const bool is_relocated = start > UINT32_MAX;
    for (int at = 0; at < report->frame_count; ++at) {
        const std::uintptr_t address = report->frames[at];
        if (address < start || address >= reinterpret_cast<std::uintptr_t>(&__etext)) continue;
        std::snprintf(text + std::strlen(text), 24, " %zx", address - (is_relocated ? start : 0));
    }
    setenv("BOARDGEN_PROGRAM", program, 1);
    std::FILE* places = popen(text, "r");
    while (places && std::fgets(text, sizeof text, places)) {
        const char* name = std::strrchr(text, '/');
        const std::size_t length = std::strlen(file);
        if (line == 0 && name && std::strncmp(name + 1, file, length) == 0 && name[length + 1] == ':')
            line = std::atoi(name + length + 2);
    }
    if (places) pclose(places);
#endif
    return line;
}

// Returns the kind of the reply, and writes its text.
const char* describe_crash(int status, char* text, std::size_t room) {
    std::snprintf(text, room, "%s", report->exception);
    if (report->is_out_of_memory) return "memory";
    if (report->is_out_of_bounds) return "bounds";
    if (report->is_stack_overflow) return "overflow";
    if (*report->exception) return "exception";
    if (WIFSIGNALED(status)) {
        std::snprintf(text, room, "%s", strsignal(WTERMSIG(status)));
        return "signal";
    }
    std::snprintf(text, room, "%d", WEXITSTATUS(status));
    return "exit";
}

}  // namespace

// What -fsanitize=bounds calls. Its data begins with the place in the source.
struct Place {
    const char* file;
    std::uint32_t line;
};

extern "C" [[noreturn]] void __ubsan_handle_out_of_bounds_abort(const Place* place, std::intptr_t) {
    report->is_out_of_bounds = true;
    // A library header has a folder in its name, and then the frames lead to the user's line.
    if (place && !std::strchr(place->file, '/')) report->line = place->line;
    std::abort();
}

extern "C" [[noreturn]] void __ubsan_handle_local_out_of_bounds_abort() { __ubsan_handle_out_of_bounds_abort(nullptr, 0); }

int main(int, char** arguments) {
    std::FILE* requests = std::fopen(arguments[1], "rb");
    replies = std::fopen(arguments[2], "w");
    const unsigned count = std::atoi(arguments[3]);
    const bool is_detailed = *arguments[5] == 'd';
    if (!boardgen_solve(count, 0, nullptr, nullptr)) {
        for (char other[] = "1"; *other <= '0' + MOST_GRIDS; ++*other) {
            if (!boardgen_solve(*other - '0', 0, nullptr, nullptr)) continue;
            reply("arity", {}, 0, other);
            return 0;
        }
        reply("no-solution", {}, 0, "solution(vector<vector<int>>)");
        return 0;
    }
    report = static_cast<Report*>(mmap(nullptr, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    unsigned char cells[MOST_GRIDS * MOST_SIDE * MOST_SIDE];
    stack_top = reinterpret_cast<const char*>(cells);
    catch_crashes();
    reply("ready", {}, 0, "");

    for (int side; (side = std::fgetc(requests)) != EOF && std::fread(cells, count * side * side, 1, requests);) {
        *report = {};
        const pid_t child = fork();
        if (child == 0) {
            double answer;
            const pid_t self = getpid();
            boardgen_solve(count, side, cells, &answer);
            // A child of the solution's own may return here too.
            if (getpid() == self) report->answer = answer, report->has_answer = true;
            std::fflush(stdout);
            if (is_detailed) std::exit(0);
            _exit(0);
        }
        int status;
        rusage usage;
        char text[sizeof report->exception];
        if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
            reply("no-process", {}, 0, "");
        } else if (report->has_answer) {
            std::snprintf(text, sizeof text, "%.17g", report->answer + 0.0);
            reply("value", usage, 0, text);
        } else {
            const char* kind = describe_crash(status, text, sizeof text);
            const int line = is_detailed && report->line == 0 ? crash_line(arguments[0], arguments[4]) : report->line;
            reply(kind, usage, line, text);
        }
    }
}
