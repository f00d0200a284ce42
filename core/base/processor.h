#pragma once

// Compiles a function twice, and runs the version that the processor can. Both round alike, since neither fuses a
// multiply with an add.
#if defined(__x86_64__) && defined(__linux__)
#define SHOTGLASS_WITH_AVX2_IF_PRESENT __attribute__((target_clones("avx2", "default")))
#else
#define SHOTGLASS_WITH_AVX2_IF_PRESENT
#endif

namespace shotglass {

/// Starts to fetch memory that will soon be needed.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace shotglass
