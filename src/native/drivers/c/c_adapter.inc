// Calls a solution in C. It follows json.inc, and ../../languages/c.rs defines the macros that it uses.
enum { BOARDGEN_MOST_DEPTH = 32 };

static boardgen_size boardgen_width(const char* boardgen_type) {
    switch (*boardgen_type) {
    case 'I': return sizeof(int);
    case 'J': return sizeof(long long);
    case 'D': return sizeof(double);
    case 'Z': return sizeof(_Bool);
    default: return sizeof(void*);
    }
}

// Each row is allocated by itself, so a solution may free it. The length at a depth is that of its longest array.
static void boardgen_read(const char* boardgen_type, void* boardgen_to, boardgen_size* boardgen_lengths) {
    boardgen_size boardgen_ignored;
    switch (*boardgen_type) {
    case 'I': *(int*) boardgen_to = boardgen_read_integer(); break;
    case 'J': *(long long*) boardgen_to = boardgen_read_integer(); break;
    case 'D': *(double*) boardgen_to = boardgen_read_float(); break;
    case 'Z': *(_Bool*) boardgen_to = boardgen_read_integer(); break;
    case 'S': *(char**) boardgen_to = boardgen_read_string(&boardgen_ignored); break;
    default:
        ++boardgen_in;
        const boardgen_size boardgen_count = boardgen_count_items(), boardgen_step = boardgen_width(boardgen_type + 1);
        char* boardgen_items = *(void**) boardgen_to = __builtin_malloc(boardgen_count * boardgen_step);
        if (boardgen_count > *boardgen_lengths) *boardgen_lengths = boardgen_count;
        for (boardgen_size boardgen_at = 0; boardgen_at < boardgen_count; ++boardgen_at)
            boardgen_read(boardgen_type + 1, boardgen_items + boardgen_at * boardgen_step, boardgen_lengths + 1);
        ++boardgen_in;
    }
    boardgen_skip_comma();
}

// The answer is only a pointer if it is an array, so the lengths of the right one come after the arguments.
static long long* boardgen_answer_lengths;

// The type N is a long double.
static void boardgen_write(const char* boardgen_type, const void* boardgen_from) {
    switch (*boardgen_type) {
    case 'I': boardgen_put_integer(*(int*) boardgen_from); break;
    case 'J': boardgen_put_integer(*(long long*) boardgen_from); break;
    case 'D': boardgen_put_number(*(double*) boardgen_from); break;
    case 'N': boardgen_put_number(*(long double*) boardgen_from); break;
    case 'Z': boardgen_put(*(_Bool*) boardgen_from ? "true" : "false"); break;
    case 'S': boardgen_put_string(*(char**) boardgen_from, __builtin_strlen(*(char**) boardgen_from)); break;
    default:
        boardgen_put("[");
        for (long long boardgen_at = 0, boardgen_length = *boardgen_answer_lengths++; boardgen_at < boardgen_length; ++boardgen_at) {
            if (boardgen_at > 0) boardgen_put(",");
            boardgen_write(boardgen_type + 1, *(char**) boardgen_from + boardgen_at * boardgen_width(boardgen_type + 1));
        }
        boardgen_put("]");
    }
}

const char* boardgen_declared(void) { return BOARDGEN_DECLARED; }

const char* boardgen_solve(const char* boardgen_request) {
    const char* boardgen_types[] = {BOARDGEN_TYPES};
    enum { BOARDGEN_COUNT = sizeof boardgen_types / sizeof *boardgen_types };
    void* boardgen_values[BOARDGEN_COUNT];
    boardgen_size boardgen_lengths[BOARDGEN_COUNT][BOARDGEN_MOST_DEPTH] = {{0}}, boardgen_depth = 0;
    boardgen_in = boardgen_request + 1;
    for (unsigned boardgen_at = 0; boardgen_at < BOARDGEN_COUNT; ++boardgen_at) {
        boardgen_values[boardgen_at] = __builtin_malloc(boardgen_width(boardgen_types[boardgen_at]));
        boardgen_read(boardgen_types[boardgen_at], boardgen_values[boardgen_at], boardgen_lengths[boardgen_at]);
    }
    if (*boardgen_in == '[') boardgen_read("[J", &boardgen_answer_lengths, &boardgen_depth);

#define BOARDGEN_VALUE(at, type) *(type*) boardgen_values[at]
    BOARDGEN_RESULT boardgen_answer = BOARDGEN_CALL;
    boardgen_write(BOARDGEN_RESULT_CODE, &boardgen_answer);
    return boardgen_out;
}
