#pragma once

#include "core/api/access.h"
#include "core/draw/draw_list.h"
#include "core/flight/collisions.h"
#include "core/lens/lens.h"
#include "core/preset/loader.h"

#include <shotglass/bullets.h>

#include <filesystem>

// The states that more than one public class reads.
namespace shotglass::live {
namespace detail {

/// A preset as its effects share it. A refresh of the library puts the new version in.
struct Slot {
    LoadedPtr loaded;
    bool isForNewEffects = true;
};

template <class Preset>
class Linked {
public:
    explicit Linked(std::shared_ptr<const Slot> shared) : own(std::move(shared)) {}

    const Preset& operator*() const { return *static_cast<const Preset*>(own->loaded->preset.get()); }
    const Preset* operator->() const { return &**this; }
    std::shared_ptr<const Preset> shared() const { return std::static_pointer_cast<const Preset>(own->loaded->preset); }
    const std::shared_ptr<const Slot>& slot() const { return own; }

private:
    std::shared_ptr<const Slot> own;
};

} // namespace detail

struct Library::State : Host {
    State(std::string root, Sources given) : folder(std::move(root)), sources(std::move(given)) {}

    std::string read(const std::string& path, std::size_t limit) override;
    bool holds(const std::string& path) override;
    Picture decodeImage(std::string_view bytes) override;
    std::string locate(const std::string& path) const;
    /// Loads a preset, or throws. An empty `kind` accepts any.
    std::shared_ptr<const detail::Slot> slotOf(const std::string& path, std::string_view kind);

    std::string folder;
    Sources sources;
    Loader loader{*this};
    std::multimap<std::string, std::shared_ptr<detail::Slot>> slots;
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
    detail::Linked<shotglass::Bullet> preset;
};

struct Burst::State {
    detail::Linked<shotglass::Burst> preset;
};

struct Lens::State {
    std::vector<PlacedLens> placed() const;

    detail::Linked<shotglass::Lens> preset;
    std::optional<PlacedLens> putDown; ///< The place of the player's lens, if it is that.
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
