// Times a tick of a BulletML file here and in libbulletml. Usage: script_bench FILE
#include "tests/support/bulletml_reference.h"
#include <chrono>
#include <iostream>

namespace {

/// The mean, since bullets that sleep make some ticks much shorter than others.
double millisecondsForEachTick(const std::function<void()>& step) {
    constexpr int ticks = 60;
    const auto start = std::chrono::steady_clock::now();
    for (int tick = 0; tick < ticks; ++tick)
        step();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / ticks;
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2)
        return 2;
    const shotglass::test::ScriptPair pair = shotglass::test::scriptPair(argv[1], 0.5);
    // The first second fires the bullets.
    millisecondsForEachTick(pair.stepOurs);
    const double ours = millisecondsForEachTick(pair.stepOurs);
    millisecondsForEachTick(pair.stepReference);
    const double reference = millisecondsForEachTick(pair.stepReference);
    if (const std::string difference = pair.difference(true); !difference.empty()) {
        std::cerr << difference << '\n';
        return 1;
    }
    std::cout << "{\"ours_ms\": " << ours << ", \"reference_ms\": " << reference << "}\n";
}
