// Forks for each case, so that each sees fresh globals. The protocol is in ../solution/driver.rs.
//
// It calls the C library as little as it can: a user's global named `read` or `time` would take
// the function's place when the two are linked.
#include <cxxabi.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <exception>
#include <new>
#include <stdexcept>
#include <typeinfo>

extern "C" bool boardgen_solve(unsigned count, unsigned side, const unsigned char* cells, long double* answer);

#ifdef __linux__
extern "C" const char __executable_start, __etext;
#endif

namespace {

constexpr int MOST_FRAMES = 24, MOST_SAMPLES = 80, SAMPLE_MICROSECONDS = 7000;
constexpr int MOST_GRIDS = 3, MOST_SIDE = 50;

// The innermost frame first.
struct Stack {
    int count;
    std::uintptr_t frames[MOST_FRAMES];
};

// What the child leaves for its parent, in memory that they share.
struct Report {
    bool has_answer;
    // The kind of the reply, where the child knows why it crashed.
    const char* kind;
    long double answer;
    char exception[400];
    int line, sample_count;
    Stack crash;
};

Stack* samples;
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

_Unwind_Reason_Code note_frame(_Unwind_Context* context, void* target) {
    Stack& stack = *static_cast<Stack*>(target);
    int is_exact = 0;
    const std::uintptr_t address = _Unwind_GetIPInfo(context, &is_exact);
    // A return address belongs to whatever follows the call.
    stack.frames[stack.count++] = address - !is_exact;
    return stack.count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

void on_signal(int number, siginfo_t* info, void*) {
    rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    const auto depth = reinterpret_cast<std::uintptr_t>(stack_top) - reinterpret_cast<std::uintptr_t>(info->si_addr);
    const bool is_address = number == SIGSEGV || number == SIGBUS;
    if (is_address) report->kind = depth > stack.rlim_cur / 2 && depth < 2 * stack.rlim_cur ? "crash-overflow" : "crash-address";
    if (number == SIGFPE) report->kind = "crash-division";
#ifdef BOARDGEN_CHECKS
    // The checks of a recent libc++ can only trap.
    if (number == SIGILL || number == SIGTRAP) report->kind = "crash-bounds";
#endif
    if (report->crash.count == 0) _Unwind_Backtrace(note_frame, &report->crash);
    std::fflush(stdout);
    raise(number);
}

void start_sampling() {
    struct sigaction action = {};
    action.sa_flags = SA_RESTART;
    action.sa_handler = [](int) {
        _Unwind_Backtrace(note_frame, &samples[report->sample_count]);
        if (++report->sample_count == MOST_SAMPLES) _exit(0);
    };
    sigaction(SIGALRM, &action, nullptr);
    const itimerval timer = {{0, SAMPLE_MICROSECONDS}, {0, SAMPLE_MICROSECONDS}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

// Runs before the stack is unwound, so the frames lead to the throw.
[[noreturn]] void on_uncaught_exception() {
    _Unwind_Backtrace(note_frame, &report->crash);
    if (const std::type_info* type = abi::__cxa_current_exception_type()) {
        const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        const char* message = "";
        try {
            throw;
        } catch (const std::bad_array_new_length&) {
        } catch (const std::bad_alloc&) {
            report->kind = "memory";
        } catch (const std::out_of_range& error) {
            report->kind = "crash-index";
            message = error.what();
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

// Calls `each` with the lines of the user's file in each stack, the innermost first and a space after
// each. addr2line comes with the linker. The address 0 marks the end of a stack in what it prints.
template <class Each>
void find_lines(const Stack* stacks, int count, const char* program, const char* file, Each each) {
#ifdef __linux__
    static char text[MOST_SAMPLES * (MOST_FRAMES + 1) * 20];
    char* end = text + std::sprintf(text, "addr2line -a -i -e \"$BOARDGEN_PROGRAM\" 2>/dev/null </dev/null");
    const auto start = reinterpret_cast<std::uintptr_t>(&__executable_start);
    const bool is_relocated = start > UINT32_MAX;
    for (const Stack* stack = stacks; stack < stacks + count; ++stack) {
        for (int at = 0; at < stack->count; ++at) {
            const std::uintptr_t address = stack->frames[at];
            if (address > start && address < reinterpret_cast<std::uintptr_t>(&__etext))
                end += std::sprintf(end, " %zx", address - (is_relocated ? start : 0));
        }
        end += std::sprintf(end, " 0");
    }
    setenv("BOARDGEN_PROGRAM", program, 1);
    std::FILE* places = popen(text, "r");
    char lines[400] = "";
    while (places && std::fgets(text, sizeof text, places)) {
        const char* name = std::strrchr(text, '/');
        const std::size_t length = std::strlen(file), used = std::strlen(lines);
        if (std::strncmp(text, "0x", 2) == 0 && std::strtoull(text, nullptr, 16) == 0) {
            if (*lines) each(lines);
            *lines = 0;
        } else if (name && std::strncmp(name + 1, file, length) == 0 && name[length + 1] == ':') {
            const int line = std::atoi(name + length + 2);
            if (line > 0 && used + 12 < sizeof lines) std::sprintf(lines + used, "%d ", line);
        }
    }
    if (places) pclose(places);
#endif
}

// Returns the kind of the reply, and writes its text.
const char* describe_crash(int status, char* text, std::size_t room) {
    if (!WIFSIGNALED(status)) {
        std::snprintf(text, room, "%d", WEXITSTATUS(status));
        return "exit";
    }
    std::snprintf(text, room, "%s", *report->exception ? report->exception : strsignal(WTERMSIG(status)));
    return report->kind ? report->kind : "crash-other";
}

template <class Type>
Type* shared_with_children(std::size_t count) {
    return static_cast<Type*>(mmap(nullptr, count * sizeof(Type), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0));
}

}  // namespace

// What -fsanitize=bounds calls. Its data begins with the place in the source.
struct Place {
    const char* file;
    std::uint32_t line;
};

extern "C" [[noreturn]] void __ubsan_handle_out_of_bounds_abort(const Place* place, std::intptr_t) {
    report->kind = "crash-bounds";
    // A library header has a folder in its name, and then the frames lead to the user's line.
    if (place && !std::strchr(place->file, '/')) report->line = place->line;
    std::abort();
}

// What the checks of the standard libraries call.
extern "C" [[noreturn]] void boardgen_out_of_bounds() { __ubsan_handle_out_of_bounds_abort(nullptr, 0); }

#ifdef __GLIBCXX__
namespace std {
[[noreturn]] void __glibcxx_assert_fail(const char*, int, const char*, const char*) noexcept { boardgen_out_of_bounds(); }
}  // namespace std
#endif

extern "C" [[noreturn]] void __ubsan_handle_local_out_of_bounds_abort() { __ubsan_handle_out_of_bounds_abort(nullptr, 0); }

int main(int, char** arguments) {
    std::FILE* requests = std::fopen(arguments[1], "rb");
    replies = std::fopen(arguments[2], "w");
    const unsigned count = std::atoi(arguments[3]);
    const bool is_detailed = *arguments[5] == 'd', is_sampled = *arguments[5] == 's';
    if (!boardgen_solve(count, 0, nullptr, nullptr)) {
        for (char other[] = "1"; *other <= '0' + MOST_GRIDS; ++*other) {
            if (!boardgen_solve(*other - '0', 0, nullptr, nullptr)) continue;
            reply("arity", {}, 0, other);
            return 0;
        }
        reply("no-solution", {}, 0, "solution(vector<vector<int>>)");
        return 0;
    }
    report = shared_with_children<Report>(1);
    samples = shared_with_children<Stack>(MOST_SAMPLES);
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
    unsigned char cells[MOST_GRIDS * MOST_SIDE * MOST_SIDE];
    stack_top = reinterpret_cast<const char*>(cells);
    catch_crashes();
    reply("ready", {}, 0, "");

    for (int side; (side = std::fgetc(requests)) != EOF && std::fread(cells, count * side * side, 1, requests);) {
        *report = {};
        const pid_t child = fork();
        if (child == 0) {
            long double answer;
            if (is_sampled) start_sampling();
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
            continue;
        }
        if (is_sampled) {
            find_lines(samples, report->sample_count, arguments[0], arguments[4], [](char* lines) { reply("sample", {}, 0, lines); });
        }
        if (report->has_answer) {
            std::snprintf(text, sizeof text, "%.21Lg", report->answer + 0.0L);
            reply("value", usage, 0, text);
        } else {
            if (is_detailed && report->line == 0)
                find_lines(&report->crash, 1, arguments[0], arguments[4], [](char* lines) { report->line = std::atoi(lines); });
            reply(describe_crash(status, text, sizeof text), usage, report->line, text);
        }
    }
}
