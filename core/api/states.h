#pragma once

#include "core/api/access.h"
#include "core/live/live_bullets.h"

#include <shotglass/bullets.h>

#include <filesystem>

// The states that more than one public class reads.
namespace shotglass::live {
struct Library::State : Host {
    State(std::string root, Sources given) : folder(std::move(root)), sources(std::move(given)) {}

    std::string read(const std::string& path, std::size_t limit) override;
    bool holds(const std::string& path) override;
    Picture decodeImage(std::string_view bytes) override;
    std::string locate(const std::string& path) const;
    /// Loads a preset, or throws. An empty `kind` accepts any.
    std::shared_ptr<const PresetSlot> slotOf(const std::string& path, std::string_view kind);

    std::string folder;
    Sources sources;
    Loader loader{*this};
    std::multimap<std::string, std::shared_ptr<PresetSlot>> slots;
    std::map<std::string, std::filesystem::file_time_type> writtenAt; ///< When each file read was last saved.
    std::string refreshError;
};

struct Frame::State {
    DrawList list;
    /// Kept apart from the list's own, which would miss what the game has drawn.
    ScreenEffects screen;
    /// The batch that single bullets join for as long as it is the list's last entry.
    std::shared_ptr<BulletDraw> looseBullets;
};

struct Bullet::State {
    Linked<shotglass::Bullet> preset;
};

struct Burst::State {
    Linked<shotglass::Burst> preset;
};

struct Lens::State : LiveLens {};

struct Bullets::State : LiveBullets {
    /// Before a step: makes the obstacles of what the game gives.
    void surround(const Surroundings& surroundings);
    /// After a step: its hits as the game sees them.
    std::vector<Hit> hitsOf(const std::vector<Impact>& impacts);
    /// Throws once if a runaway script has cleared the bullets. The game may go on afterwards.
    void throwAnyFault();

    std::vector<BulletId> hitters;
};

namespace detail {

template <class Preset>
Linked<Preset> loadPreset(Library& library, const std::string& path) {
    return Linked<Preset>(Access::stateOf(library).slotOf(path, Preset::kind));
}

inline DrawList& listOf(Frame& frame) {
    return Access::stateOf(frame).list;
}

} // namespace detail
} // namespace shotglass::live
