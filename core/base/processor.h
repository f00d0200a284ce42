#pragma once

// Compiles a function twice, and runs the version that the processor can. Both round alike, since neither fuses a
// multiply with an add. Outside Linux, not every compiler can, so the build says whether this one does.
#if defined(__x86_64__) && (defined(__linux__) || defined(SHOTGLASS_HAS_TARGET_CLONES))
#define SHOTGLASS_WITH_AVX2_IF_PRESENT __attribute__((target_clones("avx2", "default")))
#else
#define SHOTGLASS_WITH_AVX2_IF_PRESENT
#endif

// Stands before a loop. For WebAssembly the compiler would take no more at once than its widest type leaves room for.
#ifdef __wasm_simd128__
#define SHOTGLASS_EIGHT_AT_ONCE _Pragma("clang loop vectorize_width(8)")
#else
#define SHOTGLASS_EIGHT_AT_ONCE
#endif

namespace shotglass {

/// Starts to fetch memory that will soon be needed.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace shotglass
