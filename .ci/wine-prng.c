// Wine 8 lacks bcryptprimitives.dll, from which Rust's standard library takes its random numbers.
#include <windows.h>
// It needs the header above.
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG) count); }
