#pragma once
#include <string>

namespace shotglass::test {

/// Runs a BulletML file in Shotglass, and with the same random numbers in a game around libbulletml that keeps to the
/// rules of docs/bulletml.md. Says where their bullets first differ; empty if they do not.
std::string differenceFromLibbulletml(const std::string& file, double rank, int ticks);

} // namespace shotglass::test
