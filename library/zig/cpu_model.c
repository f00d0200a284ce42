/* What a function with target_clones asks to choose its version. Other compilers bring this, and zig does not.
 * It knows only of AVX2; see core/base/processor.h. */
#include <cpuid.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the compiler expects these names */
__attribute__((visibility("hidden"))) struct { unsigned vendor, type, subtype, features; } __cpu_model;

/* On macOS it runs in the middle of a first call, whose arguments in the vector registers nobody has saved. */
__attribute__((visibility("hidden"), target("general-regs-only"))) int __cpu_indicator_init(void) {
    enum { OtherVendor = 3, Avx2Feature = 1 << 10, VectorState = 6 };
    unsigned a, b, c, d;
    if (__atomic_load_n(&__cpu_model.vendor, __ATOMIC_ACQUIRE))
        return 0;
    __cpuid(1, a, b, c, d);
    if (c & bit_OSXSAVE) {
        /* The system must keep the wide registers across a switch of threads. */
        __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
        if ((a & VectorState) == VectorState) {
            __cpuid_count(7, 0, a, b, c, d);
            __cpu_model.features = b & bit_AVX2 ? Avx2Feature : 0;
        }
    }
    __atomic_store_n(&__cpu_model.vendor, OtherVendor, __ATOMIC_RELEASE);
    return 0;
}
/* NOLINTEND(bugprone-reserved-identifier) */
