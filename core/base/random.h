#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

namespace shotglass {

constexpr std::uint32_t scramble(std::uint32_t bits) {
    bits = (bits ^ (bits >> 16U)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13U)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16U);
}

/// A stream of numbers named by a seed and two keys, so any tick's or particle's can be had without the earlier ones.
class Random {
public:
    /// The nth number of a stream is the scramble of its `position` plus n of these.
    static constexpr std::uint32_t stride = 0x9e3779b9U;

    explicit Random(std::uint32_t seed, std::uint32_t key = 0, std::uint32_t subkey = 0)
        : state(scramble(scramble(scramble(seed) + key) + subkey)) {}

    /// From 0 up to, but not, 1.
    double unit() { return scramble(state += stride) / 4294967296.0; }
    double between(double low, double high) { return low + (high - low) * unit(); }
    double within(double reach) { return between(-reach, reach); }
    int below(int count) { return static_cast<int>(unit() * count); }
    /// Another stream, named by where this one stands and a key. This one is not moved on.
    Random branch(std::uint32_t key) const { return Random(state, key); }
    /// Where it stands in its stream.
    std::uint64_t position() const { return state; }

private:
    std::uint32_t state;
};

/// A 64-bit digest of simulation state or text.
class Digest {
public:
    void add(std::uint64_t word) { state = std::rotl((state ^ word) * 0x100000001b3ULL, 29); }
    void add(int number) { add(static_cast<std::uint64_t>(number)); }
    void add(double number) { add(std::bit_cast<std::uint64_t>(number)); }
    void add(std::string_view text) {
        for (const unsigned char byte : text)
            add(std::uint64_t{byte});
    }
    std::string text() const {
        std::string hex;
        for (int shift = 60; shift >= 0; shift -= 4)
            hex += "0123456789abcdef"[(state >> shift) & 15U];
        return hex;
    }

private:
    std::uint64_t state = 0xcbf29ce484222325ULL;
};

} // namespace shotglass
