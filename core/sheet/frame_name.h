#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace shotglass {

/// The name of a frame or of its file, cut at its number: "Puff(", "10" and ").png".
struct FrameName {
    /// Only closing brackets, a scale such as "@2x" and an extension may follow a frame's number.
    explicit FrameName(std::string_view name);

    /// What the frames of one animation share: "Puff".
    std::string family() const;
    std::optional<int> number() const;
    /// "Puff({10..}).png", for the images from this one on.
    std::string andFollowing() const { return before + "{" + digits + "..}" + after; }

    std::string before;
    std::string digits; ///< Empty if it has no number.
    std::string after;
};

} // namespace shotglass
