#include "app/export/film/frame_list.h"
#include "core/base/resources.h"

namespace shotglass {
namespace {

Value sizeJson(Int2 size) {
    return Value::object({{"w", size.x}, {"h", size.y}});
}

Value rectangleJson(Int2 corner, Int2 size) {
    return Value::object({{"x", corner.x}, {"y", corner.y}, {"w", size.x}, {"h", size.y}});
}

Value::Object cellJson(const ListedFrame& frame, PivotKey key) {
    Value::Object cell{{"frame", rectangleJson(frame.corner, frame.size)},
                       {"rotated", false},
                       {"trimmed", frame.size != frame.whole},
                       {"spriteSourceSize", rectangleJson(frame.offset, frame.size)},
                       {"sourceSize", sizeJson(frame.whole)},
                       {"duration", frame.milliseconds}};
    const Value pivot = Value::object({{"x", frame.pivot.x}, {"y", frame.pivot.y}});
    if (key == PivotKey::Always || frame.pivot != Vec2(0.5))
        cell.emplace_back("pivot", pivot);
    if (key == PivotKey::AndAnchor)
        cell.emplace_back("anchor", pivot);
    return cell;
}

Value makerJson() {
    return Value::object({{"app", "Shotglass"}, {"version", std::string(programVersion())}});
}

} // namespace

std::vector<ListedAnimation> animationsOf(const Film& film, const std::string& name,
                                          const std::function<std::string(int)>& nameOfFrame) {
    std::vector<ListedAnimation> all{
        {.name = name, .first = film.loopFrom, .fps = film.fps, .loops = film.scene->loops()}};
    if (film.loopFrom > 0)
        all.push_back({.name = name + "-in", .fps = film.fps});
    for (int i = 0; i < film.count; ++i)
        (i < film.loopFrom ? all.back() : all.front()).frames.push_back(nameOfFrame(i));
    return all;
}

Value framesAsArray(const ListedPage& page, PivotKey pivot) {
    Value::Array frames;
    for (const ListedFrame& frame : page.frames) {
        Value::Object cell = cellJson(frame, pivot);
        cell.insert(cell.begin(), {"filename", frame.name});
        frames.emplace_back(std::move(cell));
    }
    return frames;
}

Value framesByName(const ListedPage& page, PivotKey pivot) {
    Value::Object frames;
    for (const ListedFrame& frame : page.frames)
        frames.emplace_back(frame.name, cellJson(frame, pivot));
    return frames;
}

Value pageMetaJson(const ListedPage& page) {
    // PixiJS would take another scale for a resolution, and undo --scale.
    return makerJson()
        .with("/image", page.image)
        .with("/format", "RGBA8888")
        .with("/size", sizeJson(page.size))
        .with("/scale", "1");
}

Value animationsJson(const std::vector<ListedAnimation>& animations) {
    Value::Object all;
    for (const ListedAnimation& each : animations)
        all.emplace_back(each.name, Value::Array(each.frames.begin(), each.frames.end()));
    return all;
}

Value playbackJson(const std::vector<ListedAnimation>& animations) {
    Value::Object all;
    for (const ListedAnimation& each : animations)
        all.emplace_back(each.name, Value::object({{"fps", each.fps}, {"loop", each.loops}}));
    return all;
}

Value multiAtlasJson(const std::vector<ListedPage>& pages, const std::vector<ListedAnimation>& animations,
                     PivotKey pivot) {
    Value::Array textures;
    for (const ListedPage& page : pages)
        textures.push_back(Value::object({{"image", page.image},
                                          {"format", "RGBA8888"},
                                          {"size", sizeJson(page.size)},
                                          {"scale", 1},
                                          {"frames", framesAsArray(page, pivot)}}));
    return Value::object({{"textures", textures},
                          {"animations", animationsJson(animations)},
                          {"playback", playbackJson(animations)},
                          {"meta", makerJson()}});
}

Value leadingOtherPages(const Value& first, const std::vector<std::string>& others,
                        const std::vector<ListedAnimation>& animations) {
    const Value json =
        first.with("/animations", animationsJson(animations)).with("/playback", playbackJson(animations));
    return others.empty() ? json : json.with("/meta/related_multi_packs", Value::Array(others.begin(), others.end()));
}

} // namespace shotglass
