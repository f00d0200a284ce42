#include "tests/fuzz/fuzz.h"
#include "tests/support/random_calls.h"

void shotglass::fuzz::tryInput(std::string_view bytes) {
    constexpr std::size_t longestScript = 1500;
    test::RandomCalls(bytes.substr(0, longestScript)).run();
}
