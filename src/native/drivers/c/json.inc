// Reads a request and writes an answer, in JSON without spaces. It follows the user's code in its translation
// unit, so it avoids headers, and every name that a macro might have taken. `int` keeps any meaning that it was given.
#undef double
#undef long

#define BOARDGEN_QUOTED(it) #it
#define BOARDGEN_LABEL(prefix) BOARDGEN_QUOTED(prefix) "strtod"
double boardgen_strtod(const char*, char**) __asm__(BOARDGEN_LABEL(__USER_LABEL_PREFIX__));

typedef __typeof__(sizeof 0) boardgen_size;
static const char* boardgen_in;
static char* boardgen_out;
static boardgen_size boardgen_used, boardgen_room;

// After the `[` of an array: how many items it has.
static boardgen_size boardgen_count_items(void) {
    boardgen_size boardgen_count = *boardgen_in != ']', boardgen_depth = 1;
    for (const char* boardgen_at = boardgen_in; boardgen_depth > 0; ++boardgen_at) {
        if (*boardgen_at == '"')
            while (*++boardgen_at != '"') boardgen_at += *boardgen_at == '\\';
        boardgen_depth += (*boardgen_at == '[') - (*boardgen_at == ']');
        boardgen_count += *boardgen_at == ',' && boardgen_depth == 1;
    }
    return boardgen_count;
}

// Every value is followed by a comma, or by the bracket that ends its array.
static void boardgen_skip_comma(void) { boardgen_in += *boardgen_in == ','; }

// A boolean is 1 or 0.
static long long boardgen_read_integer(void) {
    const char boardgen_first = *boardgen_in;
    unsigned long long boardgen_value = boardgen_first == 't';
    for (; *boardgen_in != ',' && *boardgen_in != ']'; ++boardgen_in)
        if (*boardgen_in >= '0' && *boardgen_in <= '9') boardgen_value = boardgen_value * 10 + (*boardgen_in - '0');
    return boardgen_first == '-' ? -boardgen_value : boardgen_value;
}

static double boardgen_read_float(void) { return boardgen_strtod(boardgen_in, (char**) &boardgen_in); }

// The only characters that come as \u00XX are those below a space.
static char* boardgen_read_string(boardgen_size* boardgen_length) {
    const char* boardgen_end = ++boardgen_in;
    for (; *boardgen_end != '"'; ++boardgen_end) boardgen_end += *boardgen_end == '\\';
    char *boardgen_text = (char*) __builtin_malloc(boardgen_end - boardgen_in + 1), *boardgen_to = boardgen_text;
    while (boardgen_in < boardgen_end) {
        char boardgen_next = *boardgen_in++;
        if (boardgen_next == '\\') switch (boardgen_next = *boardgen_in++) {
            case 'b': boardgen_next = '\b'; break;
            case 'f': boardgen_next = '\f'; break;
            case 'n': boardgen_next = '\n'; break;
            case 'r': boardgen_next = '\r'; break;
            case 't': boardgen_next = '\t'; break;
            case 'u':
                boardgen_next = 16 * (boardgen_in[2] - '0') + boardgen_in[3] - (boardgen_in[3] > '9' ? 'a' - 10 : '0');
                boardgen_in += 4;
        }
        *boardgen_to++ = boardgen_next;
    }
    *boardgen_to = 0;
    *boardgen_length = boardgen_to - boardgen_text;
    ++boardgen_in;
    return boardgen_text;
}

static void boardgen_put_byte(char boardgen_byte) {
    if (boardgen_used + 2 > boardgen_room) boardgen_out = (char*) __builtin_realloc(boardgen_out, boardgen_room = 2 * boardgen_room + 64);
    boardgen_out[boardgen_used++] = boardgen_byte;
    boardgen_out[boardgen_used] = 0;
}

static void boardgen_put(const char* boardgen_text) {
    while (*boardgen_text) boardgen_put_byte(*boardgen_text++);
}

static void boardgen_put_digits(unsigned long long boardgen_value) {
    if (boardgen_value > 9) boardgen_put_digits(boardgen_value / 10);
    boardgen_put_byte('0' + boardgen_value % 10);
}

static void boardgen_put_integer(long long boardgen_value) {
    if (boardgen_value < 0) boardgen_put_byte('-');
    boardgen_put_digits(boardgen_value < 0 ? -(unsigned long long) boardgen_value : boardgen_value);
}

// A whole number comes out as one, whatever its type was.
static void boardgen_put_number(long double boardgen_value) {
    const long double boardgen_absolute = boardgen_value < 0 ? -boardgen_value : boardgen_value;
    char boardgen_text[40];
    if (boardgen_absolute < 18446744073709551616.0L && boardgen_absolute == (unsigned long long) boardgen_absolute) {
        if (boardgen_value < 0) boardgen_put_byte('-');
        boardgen_put_digits(boardgen_absolute);
    } else {
        __builtin_snprintf(boardgen_text, sizeof boardgen_text, "%.17g", (double) boardgen_value);
        boardgen_put(boardgen_text);
    }
}

static void boardgen_put_string(const char* boardgen_text, boardgen_size boardgen_length) {
    boardgen_put_byte('"');
    for (boardgen_size boardgen_at = 0; boardgen_at < boardgen_length; ++boardgen_at) {
        const unsigned char boardgen_next = boardgen_text[boardgen_at];
        if (boardgen_next >= ' ') {
            if (boardgen_next == '"' || boardgen_next == '\\') boardgen_put_byte('\\');
            boardgen_put_byte(boardgen_next);
        } else if (boardgen_next == '\n' || boardgen_next == '\t') {
            boardgen_put(boardgen_next == '\n' ? "\\n" : "\\t");
        } else {
            boardgen_put("\\u00");
            boardgen_put_byte('0' + boardgen_next / 16);
            boardgen_put_byte("0123456789abcdef"[boardgen_next % 16]);
        }
    }
    boardgen_put_byte('"');
}

