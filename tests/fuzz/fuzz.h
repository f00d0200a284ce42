#pragma once

#include "core/base/problem.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace shotglass::fuzz {

/// Each target defines this. An Error is a proper refusal; any other exception is a finding.
void tryInput(std::string_view bytes);

inline void require(bool holds, const char* claim) {
    if (holds)
        return;
    std::fprintf(stderr, "It is not true that %s.\n", claim);
    std::abort();
}

/// Runs `check`, in which an Error is a finding too.
template <class Check>
void requireOf(const char* claim, Check check) {
    try {
        require(check(), claim);
    } catch (const Error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        require(false, claim);
    }
}

} // namespace shotglass::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        shotglass::fuzz::tryInput({reinterpret_cast<const char*>(data), size});
    } catch (const shotglass::Error& error) {
        shotglass::fuzz::require(!error.problem.message.empty(), "a refusal gives its cause");
    }
    return 0;
}
