#pragma once

#include <cstddef>

namespace shotglass::limits {

constexpr std::size_t presetBytes = 8U << 20U;
constexpr std::size_t replayBytes = 64U << 20U;
constexpr std::size_t imageFileBytes = 512U << 20U;
constexpr std::size_t pixelsInAllFrames = 8192U * 8192U;
constexpr std::size_t nesting = 32;
constexpr int imageSide = 8192;
constexpr int spriteSide = 512;
constexpr int frames = 4096;
constexpr int paletteColors = 4096;
constexpr int rampStops = 1024;
constexpr int liveObjects = 2'000'000;
constexpr int burstParticles = 200'000;
constexpr std::size_t runners = 200'000;
constexpr std::size_t lasers = 2000;
constexpr std::size_t instructions = 200'000;
constexpr std::size_t scriptBytes = 1U << 20U;
constexpr int ticks = 216'000;
constexpr double coordinate = 100'000;

} // namespace shotglass::limits
