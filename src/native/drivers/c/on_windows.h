// There is no fork, so the program starts itself again for each case. A crash is an exception.
#define WIN32_LEAN_AND_MEAN
#include <signal.h>
#include <windows.h>
// It needs the header above.
#include <psapi.h>

#define ADDR2LINE "addr2line -a -i -e ../program/solution.exe <addresses 2>NUL"
// The variable in which a case's process finds the handle of the shared memory.
#define SHARED_HANDLE "BOARDGEN_SHARED"

static wchar_t program[1 << 15];

// The address at which the program's file says that it starts. In memory the loader overwrites that.
static uintptr_t start_in_file;

static void note_stack(Stack* stack, CONTEXT context) {
#ifdef __x86_64__
    const DWORD64 start = (DWORD64) GetModuleHandleW(NULL);
    for (bool is_exact = true; stack->count < MOST_FRAMES && context.Rip; is_exact = false) {
        DWORD64 module = 0, frame;
        void* data;
        const PRUNTIME_FUNCTION function = RtlLookupFunctionEntry(context.Rip, &module, NULL);
        // A return address belongs to whatever follows the call.
        if (module == start) stack->frames[stack->count++] = context.Rip - !is_exact - start + start_in_file;
        if (function) RtlVirtualUnwind(0, module, context.Rip, function, &context, &data, &frame, NULL);
        else if (is_exact) context.Rip = *(DWORD64*) context.Rsp, context.Rsp += 8;
        else break;
    }
#endif
}

static void note_own_stack(Stack* stack) {
    CONTEXT context;
    RtlCaptureContext(&context);
    if (stack->count == 0) note_stack(stack, context);
}

static void on_abort(int number) {
    note_own_stack(&shared->report.crash);
    if (!*shared->report.words) strcpy(shared->report.words, "Aborted");
    TerminateProcess(GetCurrentProcess(), 3);
}

// After an overflow there is little stack left, so the main thread looks into a crash.
static HANDLE has_crashed;
static const CONTEXT* at_crash;

static LONG WINAPI on_exception(EXCEPTION_POINTERS* exception) {
    const char* words = "Illegal instruction";
    switch (exception->ExceptionRecord->ExceptionCode) {
    case EXCEPTION_ACCESS_VIOLATION: blame("crash-address"), words = "Access violation"; break;
    case EXCEPTION_STACK_OVERFLOW: blame("crash-overflow"), words = "Stack overflow"; break;
    case EXCEPTION_INT_DIVIDE_BY_ZERO: blame("crash-division"), words = "Integer division by zero"; break;
    case EXCEPTION_ILLEGAL_INSTRUCTION:
    case EXCEPTION_BREAKPOINT:
#ifdef BOARDGEN_CHECKS
        // The checks of a recent libc++ can only trap.
        blame("crash-bounds");
#endif
        break;
    default: return EXCEPTION_CONTINUE_SEARCH;
    }
    strcpy(shared->report.words, words);
    at_crash = exception->ContextRecord;
    SetEvent(has_crashed);
    Sleep(INFINITE);
    return EXCEPTION_CONTINUE_SEARCH;
}

static void leave_room_for_handler(void) {
    ULONG room = 1 << 16;
    SetThreadStackGuarantee(&room);
}

static DWORD WINAPI solve(void* unused) {
    leave_room_for_handler();
    keep_answer(boardgen_solve(shared_text()));
    return 0;
}

static void read_start_in_file(void) {
    static char head[4096];
    FILE* file = _wfopen(program, L"rb");
    if (!file || !fread(head, sizeof head, 1, file)) return;
    start_in_file = ((IMAGE_NT_HEADERS*) (head + ((IMAGE_DOS_HEADER*) head)->e_lfanew))->OptionalHeader.ImageBase;
}

// Samples the thread of the solution, and ends the process after it or after its crash.
static DWORD WINAPI watch(void* solver) {
    const HANDLE ends[] = {solver, has_crashed};
    // A run that meets its time limit is killed with its samples, so a slow machine takes fewer.
    const DWORD start = GetTickCount(), most_milliseconds = 700;
    while (WaitForMultipleObjects(2, ends, FALSE, shared->is_sampled ? SAMPLE_MILLISECONDS : INFINITE) == WAIT_TIMEOUT) {
        CONTEXT context;
        context.ContextFlags = CONTEXT_FULL;
        SuspendThread(solver);
        if (GetThreadContext(solver, &context)) note_stack(&shared->samples[shared->report.sample_count], context);
        ResumeThread(solver);
        if (++shared->report.sample_count == MOST_SAMPLES || GetTickCount() - start > most_milliseconds) break;
    }
    if (at_crash) note_stack(&shared->report.crash, *at_crash);
    else if (shared->is_detailed) exit(0);
    return TerminateProcess(GetCurrentProcess(), 0);
}

// The size of the main thread's stack is fixed in the file, so a function gets a thread of its own.
static void start_case(void) {
    if (shared->is_detailed || shared->is_sampled) read_start_in_file();
    // Lines are never buffered here, and a crash must not lose what was printed.
    if (shared->is_detailed && !IS_PROGRAM) setvbuf(stdout, NULL, _IONBF, 0);
    signal(SIGABRT, on_abort);
    has_crashed = CreateEventW(NULL, TRUE, FALSE, NULL);
    AddVectoredExceptionHandler(1, on_exception);
    if (!IS_PROGRAM) watch(CreateThread(NULL, atoi(getenv("BOARDGEN_STACK")), solve, NULL, STACK_SIZE_PARAM_IS_A_RESERVATION, NULL));
    leave_room_for_handler();
    CreateThread(NULL, 0, watch, OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId()), 0, NULL);
    is_case = true;
}

// In the process of a case, this returns only for a whole program.
static void begin(void) {
    const char* inherited = getenv(SHARED_HANDLE);
    SECURITY_ATTRIBUTES inheritable = {sizeof inheritable, NULL, TRUE};
    const HANDLE memory = inherited ? (HANDLE) (intptr_t) atoi(inherited)
                                    : CreateFileMappingW(INVALID_HANDLE_VALUE, &inheritable, PAGE_READWRITE, 0, sizeof *shared + MOST_TEXT, NULL);
    shared = (Shared*) MapViewOfFile(memory, FILE_MAP_WRITE, 0, 0, 0);
    GetModuleFileNameW(NULL, program, sizeof program / sizeof *program);
    if (inherited) return start_case();
    char number[20];
    sprintf(number, "%d", (int) (intptr_t) memory);
    SetEnvironmentVariableA(SHARED_HANDLE, number);
}

static long long microseconds(FILETIME time) { return ((long long) time.dwHighDateTime << 32 | time.dwLowDateTime) / 10; }

// Returns whether a process could be started.
static bool run_apart(Ending* ending) {
    STARTUPINFOW streams = {sizeof streams};
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    streams.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    if (IS_PROGRAM) SetFilePointer(streams.hStdInput, 0, NULL, FILE_BEGIN);
    PROCESS_INFORMATION child;
    if (!CreateProcessW(program, NULL, NULL, NULL, TRUE, 0, NULL, NULL, &streams, &child)) return false;
    WaitForSingleObject(child.hProcess, INFINITE);

    DWORD code = 0;
    FILETIME created, ended, in_kernel, in_program;
    PROCESS_MEMORY_COUNTERS memory;
    GetExitCodeProcess(child.hProcess, &code);
    if (GetProcessTimes(child.hProcess, &created, &ended, &in_kernel, &in_program))
        ending->microseconds = microseconds(in_kernel) + microseconds(in_program);
    if (GetProcessMemoryInfo(child.hProcess, &memory, sizeof memory)) ending->kilobytes = memory.PeakWorkingSetSize / 1024;
    CloseHandle(child.hProcess);
    CloseHandle(child.hThread);

    // The system ends a process with such a status, without asking its handler, if its heap is corrupt.
    const bool is_stopped = code >> 16 == 0xC000;
    static char status[20];
    sprintf(status, "0x%08lX", code);
    if (is_stopped || *shared->report.words) ending->signal = status;
    ending->exit_code = code;
    return true;
}
