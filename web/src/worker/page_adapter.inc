// Follows the command line's adapter. cpp.ts provides the functions that are only declared.
#undef int

extern "C" void boardgen_tick();

// The compiler calls this in every block of the program.
extern "C" void __sanitizer_cov_trace_pc() {
    static unsigned boardgen_blocks;
    if (++boardgen_blocks % 50000 == 0) boardgen_tick();
}
