// A case runs in a forked process, and a crash is a signal.
#include <pthread.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#include <unwind.h>

#define ADDR2LINE "addr2line -a -i -e ../program/solution <addresses 2>/dev/null"

static uintptr_t stack_top;

#ifdef __linux__
#include <sys/prctl.h>

extern const char __executable_start[], __etext[];

// Where the program's file has this address, or 0 for one in a library.
static uintptr_t in_file(uintptr_t address) {
    const uintptr_t start = (uintptr_t) __executable_start;
    const bool is_relocated = start > UINT32_MAX;
    if (address <= start || address >= (uintptr_t) __etext) return 0;
    return address - (is_relocated ? start : 0);
}
#else
// macOS keeps the lines out of the program.
static uintptr_t in_file(uintptr_t address) { return 0; }
#endif

static _Unwind_Reason_Code note_frame(struct _Unwind_Context* context, void* target) {
    Stack* stack = (Stack*) target;
    int is_exact = 0;
    const uintptr_t next = _Unwind_GetIPInfo(context, &is_exact);
    // A return address belongs to whatever follows the call.
    stack->frames[stack->count] = in_file(next - !is_exact);
    stack->count += stack->frames[stack->count] != 0;
    return stack->count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

static void note_own_stack(Stack* stack) {
#ifdef __linux__
    if (stack->count == 0) _Unwind_Backtrace(note_frame, stack);
#endif
}

static void on_signal(int number, siginfo_t* info, void* context) {
    struct rlimit stack;
    getrlimit(RLIMIT_STACK, &stack);
    const uintptr_t depth = stack_top - (uintptr_t) info->si_addr;
    const bool is_overflow = depth > stack.rlim_cur / 2 && depth < 2 * stack.rlim_cur;
    if (number == SIGSEGV || number == SIGBUS) blame(is_overflow ? "crash-overflow" : "crash-address");
    if (number == SIGFPE) blame("crash-division");
#ifdef BOARDGEN_CHECKS
    // The checks of a recent libc++ can only trap.
    if (number == SIGILL || number == SIGTRAP) blame("crash-bounds");
#endif
    note_own_stack(&shared->report.crash);
    fflush(stdout);
#ifdef __linux__
    // Under a hard limit of 0 on core files, the system would still pipe one to its handler.
    prctl(PR_SET_DUMPABLE, 0);
#endif
    raise(number);
}

static void on_timer(int number) {
    note_own_stack(&shared->samples[shared->report.sample_count]);
    if (++shared->report.sample_count == MOST_SAMPLES) _exit(0);
}

static void start_sampling(void) {
    static struct sigaction action;
    action.sa_flags = SA_RESTART;
    action.sa_handler = on_timer;
    sigaction(SIGALRM, &action, NULL);
    const struct itimerval timer = {{0, 1000 * SAMPLE_MILLISECONDS}, {0, 1000 * SAMPLE_MILLISECONDS}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

// A timeout kills without warning, and would lose the line that was being printed.
static void* keep_flushing(void* unused) {
    for (;; usleep(10000)) fflush(stdout);
}

static void begin(void) {
    static char handler_stack[1 << 17];
    static stack_t stack;
    static struct sigaction action;
    const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    shared = (Shared*) mmap(NULL, sizeof *shared + MOST_TEXT, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (!IS_PROGRAM) setvbuf(stdout, NULL, _IOLBF, 0);
    // A global's initializer may have changed this, and then no case could be waited for.
    signal(SIGCHLD, SIG_DFL);
    stack_top = (uintptr_t) __builtin_frame_address(0);
    stack.ss_sp = handler_stack;
    stack.ss_size = sizeof handler_stack;
    sigaltstack(&stack, NULL);
    action.sa_sigaction = on_signal;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
    for (size_t at = 0; at < sizeof signals / sizeof *signals; ++at) sigaction(signals[at], &action, NULL);
}

static void solve_and_exit(void) {
    pthread_t flusher;
    if (shared->is_detailed) pthread_create(&flusher, NULL, keep_flushing, NULL);
    if (shared->is_sampled) start_sampling();
    const pid_t self = getpid();
    const char* answer = boardgen_solve(shared_text());
    // A child of the solution's own may return here too.
    if (getpid() == self) keep_answer(answer);
    fflush(stdout);
    // This runs the destructors of globals, which may print. The flusher must be idle by then.
    if (shared->is_detailed) flockfile(stdout), exit(0);
    _exit(0);
}

// Returns whether a process could be started.
static bool run_apart(Ending* ending) {
    if (IS_PROGRAM) lseek(0, 0, SEEK_SET);
    const pid_t child = fork();
    if (child == 0 && !IS_PROGRAM) solve_and_exit();
    if (child == 0 && shared->is_sampled) start_sampling();
    if (child == 0) return is_case = true;
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0) return false;
    const long long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
    ending->microseconds = seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
#ifdef __APPLE__
    ending->kilobytes = usage.ru_maxrss / 1024;
#else
    ending->kilobytes = usage.ru_maxrss;
#endif
    if (WIFSIGNALED(status)) ending->signal = strsignal(WTERMSIG(status));
    else ending->exit_code = WEXITSTATUS(status);
    return true;
}
