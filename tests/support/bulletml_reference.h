#pragma once
#include <functional>
#include <string>

namespace shotglass::test {

/// One BulletML file, flown both here and by libbulletml.
struct ScriptPair {
    std::function<void()> stepOurs;
    std::function<void()> stepReference;
    /// How the two differ after equally many steps; empty if they do not.
    std::function<std::string(bool comparesPlaces)> difference;
    /// Of libbulletml's flight.
    std::function<std::size_t()> bullets;
    /// Whether libbulletml's flight has come where single precision cannot follow: far away, or aiming from close by.
    std::function<bool()> needsDoubles;
};
ScriptPair scriptPair(const std::string& file, double rank);

/// Runs a BulletML file in Shotglass, and with the same random numbers in a game around libbulletml that keeps to the
/// rules of docs/bulletml.md. Says where their bullets first differ; empty if they do not.
std::string differenceFromLibbulletml(const std::string& file, double rank, int ticks);

} // namespace shotglass::test
