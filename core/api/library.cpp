#include "core/api/states.h"
#include "core/base/file_system.h"
#include "core/base/json.h"
#include "core/preset/paths.h"

#include <filesystem>

namespace shotglass::live {
namespace {

/// The loader takes only an Error for a file's fault, and then names the file.
template <class Call>
auto callGame(Call call) {
    try {
        return call();
    } catch (const std::exception& failure) {
        throw Error(failure.what());
    }
}

Picture pictureOfBitmaps(const std::vector<Bitmap>& bitmaps) {
    const Int2 size(bitmaps.front().width, bitmaps.front().height);
    requireImageSize(size.x, size.y, std::ssize(bitmaps));
    Picture picture;
    for (const Bitmap& bitmap : bitmaps) {
        Image image(size);
        if (Int2(bitmap.width, bitmap.height) != size || bitmap.pixels.size() != image.pixels.size())
            throw Error("the decoder must give frames of one size, each with width times height pixels");
        std::transform(bitmap.pixels.begin(), bitmap.pixels.end(), image.pixels.begin(), [](Color c) {
            return shotglass::Color{c.r, c.g, c.b, c.a};
        });
        picture.frames.push_back({std::make_shared<const Image>(std::move(image)), bitmap.milliseconds});
    }
    return picture;
}

/// The earliest time, for a file that is not on the disk.
std::filesystem::file_time_type lastWriteOf(const std::string& path) {
    std::error_code absent;
    return std::filesystem::last_write_time(diskPath(path), absent);
}

} // namespace

std::string Library::State::read(const std::string& path, std::size_t limit) {
    writtenAt[path] = lastWriteOf(path);
    return sources.read ? callGame([&] { return sources.read(path); }) : Host::read(path, limit);
}

bool Library::State::holds(const std::string& path) {
    writtenAt[path] = lastWriteOf(path);
    if (!sources.read)
        return Host::holds(path);
    try {
        sources.read(path);
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

Picture Library::State::decodeImage(std::string_view bytes) {
    if (sources.decodeImage)
        if (const auto bitmaps = callGame([&] { return sources.decodeImage(bytes); }); !bitmaps.empty())
            return pictureOfBitmaps(bitmaps);
    return Host::decodeImage(bytes);
}

std::string Library::State::locate(const std::string& path) const {
    return isStock(path) ? path : tidyPath(diskPath(folder) / diskPath(path));
}

std::shared_ptr<const PresetSlot> Library::State::slotOf(const std::string& path, std::string_view kind) {
    const std::string located = locate(path);
    for (auto [entry, end] = slots.equal_range(located); entry != end; ++entry)
        if (entry->second->isForNewEffects && (kind.empty() || entry->second->loaded->kind->name == kind))
            return entry->second;
    return slots.emplace(located, std::make_shared<PresetSlot>(PresetSlot{loader.require(located, kind)}))->second;
}

Library::Library(const std::string& folder, Sources sources)
    : state(detail::hide(new State(folder, std::move(sources)))) {}

std::string Library::meta(const std::string& path) {
    return writeJsonLine(state->slotOf(path, {})->loaded->document["meta"].members());
}

void Library::reload(const std::string& path) {
    state->loader.forget(state->locate(path));
    std::erase_if(state->slots, [](const auto& entry) { return entry.second.use_count() == 1; });
    for (const auto& [located, slot] : state->slots)
        slot->isForNewEffects = slot->isForNewEffects && state->loader.hasLoaded(located);
}

bool Library::refresh() {
    bool anyChanged = false;
    for (auto& [path, time] : state->writtenAt)
        if (const auto latest = lastWriteOf(path); latest != time) {
            time = latest;
            state->loader.forget(path);
            anyChanged = true;
        }
    if (!anyChanged)
        return false;
    std::vector<std::pair<PresetSlot*, LoadedPtr>> fresh;
    try {
        for (const auto& [path, slot] : state->slots)
            fresh.emplace_back(slot.get(), state->loader.require(path, slot->loaded->kind->name));
    } catch (const Error& error) {
        state->refreshError = error.what();
        return false;
    }
    for (const auto& [slot, loaded] : fresh)
        slot->loaded = loaded;
    state->refreshError.clear();
    return true;
}

std::string Library::refreshError() const {
    return state->refreshError;
}

} // namespace shotglass::live
