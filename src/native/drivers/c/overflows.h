// What the sanitizer's checks on arithmetic call. The solution then goes on with the result that has wrapped.

typedef struct {
    // The second is 1 for a signed type, plus twice the logarithm of its width.
    uint16_t kind, details;
} Type;

typedef struct {
    Place place;
    // Only a shift and a conversion have the second.
    const Type *type, *second;
} Check;

static int width_of(const Type* type) { return 1 << (type->details >> 1); }

static long long value_of(const Type* type, uintptr_t bits) { return width_of(type) == 32 ? (int32_t) bits : (long long) bits; }

// Each check is noted once. Its column is of no other use, and so says that.
static Overflow* note_overflow(Check* check) {
    const bool is_own = strncmp(check->place.file, "solution.c", 10) == 0;
    const bool is_new = check->place.column != UINT32_MAX && *check->place.file != '<';
    check->place.column = UINT32_MAX;
    if (!is_new || width_of(check->type) > 64 || shared->report.overflow_count == MOST_OVERFLOWS) return NULL;
    Overflow* overflow = &shared->overflows[shared->report.overflow_count++];
    overflow->line = is_own ? check->place.line : 0;
    overflow->stack.count = 0;
    if (!is_own) note_own_stack(&overflow->stack);
    return overflow;
}

static void note_operation(Check* check, uintptr_t left, const char* sign, uintptr_t right) {
    Overflow* overflow = note_overflow(check);
    const Type* type = check->type;
    if (overflow) sprintf(overflow->text, "%s %lld %s %lld", width_of(type) == 64 ? "long" : "int", value_of(type, left), sign, value_of(type, right));
}

EXPORTED void __ubsan_handle_add_overflow(Check* check, uintptr_t left, uintptr_t right) { note_operation(check, left, "+", right); }
EXPORTED void __ubsan_handle_sub_overflow(Check* check, uintptr_t left, uintptr_t right) { note_operation(check, left, "-", right); }
EXPORTED void __ubsan_handle_mul_overflow(Check* check, uintptr_t left, uintptr_t right) { note_operation(check, left, "*", right); }
EXPORTED void __ubsan_handle_negate_overflow(Check* check, uintptr_t value) { note_operation(check, 0, "-", value); }
EXPORTED void __ubsan_handle_divrem_overflow(Check* check, uintptr_t left, uintptr_t right) { note_operation(check, left, "/", right); }
EXPORTED void __ubsan_handle_shift_out_of_bounds(Check* check, uintptr_t left, uintptr_t right) { note_operation(check, left, "<<", right); }

// A size that goes below 0, or a number that becomes a character, is seldom a mistake. Nor is what a library does, but for
// a sum that starts from an int.
EXPORTED void __ubsan_handle_implicit_conversion(Check* check, uintptr_t from, uintptr_t to) {
    const bool is_cut = check->type->details == 13 && check->second->details == 11;
    const char* file = check->place.file;
    Overflow* overflow = is_cut && (!strpbrk(file, "/\\") || strstr(file, "numeric")) ? note_overflow(check) : NULL;
    if (overflow) sprintf(overflow->text, "int %lld", (long long) from);
}
