#pragma once

#include "core/draw/draw_list.h"

#include <array>

namespace shotglass {

class TextureSlots;

/// What a command reads or draws into. Whoever runs commands keeps a texture of its own for each slot, and fills it
/// anew when the revision changes.
struct Texture {
    enum class Format { Image, Numbers, Target };
    static constexpr int numbersInRow = 1024;

    Texture(Format sort, std::shared_ptr<TextureSlots> pool);
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    /// Gives it a revision that no texture of its painter has had.
    void touch();
    const void* bytes() const;

    Format format;
    std::shared_ptr<TextureSlots> slots;
    int slot;
    std::uint32_t revision = 0;
    Int2 size{1};
    int rowsUsed = 0;
    bool isCoarse = false; ///< A target that must have 8 bits a channel, as in the engines.
    std::vector<Color> pixels;
    std::vector<glm::vec4> numbers;
};
using TexturePtr = std::shared_ptr<Texture>;

/// The slots of one painter's textures, from 1. That of a texture that is gone is used again.
class TextureSlots {
public:
    int take(const Texture* texture);
    void release(int slot);
    /// Null for a slot that is free.
    const Texture* at(int slot) const { return slot > 0 && slot < std::ssize(taken) ? taken[slot] : nullptr; }
    std::uint32_t nextRevision() { return ++revisions; }

private:
    std::vector<const Texture*> taken{nullptr};
    std::vector<int> released;
    std::uint32_t revisions = 0;
};

/// Instances of a square, which a shader places and shades, blended as premultiplied colour.
struct DrawCommand {
    /// Stands for a picture that is the game's own: the one given to a screen, or else what the canvas holds by now.
    static constexpr int picture = -1;

    std::array<glm::vec4, 16> given{};
    int shader = 0;
    int count = 1;
    bool onlyAdds = false;
    // Slots, or 0 for none.
    int target = 0;
    int numbers = 0;
    std::array<int, 4> images{};

    // The rest only lets the editor's renderer take a faster way to the same picture.
    std::optional<Box> clip;
    bool replaces = false;
    std::optional<Color> clearsTo;
    /// In place of a shader, if the painter was told to leave bullets alone.
    std::shared_ptr<const BulletDraw> bullets;
    Camera camera;
};

/// One frame as commands. Painting into the same one again reuses its textures.
struct Drawing {
    /// A target, and what it shows, if that can stay from one frame to the next.
    struct Target {
        TexturePtr texture;
        std::shared_ptr<const void> source;
        std::vector<double> recipe;
    };

    /// Those of one target stand together, before any that reads it.
    std::vector<DrawCommand> commands;
    /// All that the commands name.
    std::vector<TexturePtr> textures;
    // Of this frame alone.
    TexturePtr numbers;
    std::vector<Target> targets;
};

} // namespace shotglass
