#include "core/sheet/play_order.h"

namespace shotglass {
namespace {

using PlayDirection = Picture::Tag::Direction;

bool bounces(const FrameTag& tag) {
    return tag.direction == PlayDirection::PingPong || tag.direction == PlayDirection::PingPongReverse;
}

class Unroller {
public:
    Unroller(std::vector<FrameTag> repeating, std::ptrdiff_t spare) : tags(std::move(repeating)), room(spare) {
        std::ranges::stable_sort(tags, {}, [](const FrameTag& tag) { return std::pair(tag.first, -tag.last); });
    }

    /// Once through. Only the tags from `from` on count, since those before lie around this run.
    std::vector<int> firstPass(const FrameTag& run, std::size_t from = 0, std::size_t depth = 0) {
        std::vector<int> frames;
        std::size_t next = depth < limits::nesting ? from : tags.size();
        for (int frame = run.first; frame <= run.last; ++frame) {
            while (next < tags.size() && (tags[next].first < frame || tags[next].last > run.last))
                ++next;
            if (next == tags.size() || tags[next].first != frame) {
                frames.push_back(frame);
                continue;
            }
            const FrameTag& inner = tags[next];
            std::ranges::copy(repeated(firstPass(inner, next + 1, depth + 1), inner), std::back_inserter(frames));
            frame = inner.last;
        }
        if (run.direction == PlayDirection::Reverse || run.direction == PlayDirection::PingPongReverse)
            std::reverse(frames.begin(), frames.end());
        return frames;
    }

    bool hasRoomToRepeat(const std::vector<int>& pass, const FrameTag& tag) const {
        return (tag.repeats - 1LL) * addedEachTime(pass, tag) <= room;
    }

    /// As in Aseprite, each way of a ping-pong is one repeat, and the frame at which it turns shows once.
    std::vector<int> repeated(std::vector<int> pass, const FrameTag& tag) {
        std::vector<int> frames = pass;
        const std::ptrdiff_t added = addedEachTime(pass, tag);
        for (int done = 1; done < tag.repeats && added <= room; ++done) {
            if (bounces(tag))
                std::reverse(pass.begin(), pass.end());
            frames.insert(frames.end(), pass.end() - added, pass.end());
            room -= added;
        }
        return frames;
    }

private:
    static std::ptrdiff_t addedEachTime(const std::vector<int>& pass, const FrameTag& tag) {
        return std::ssize(pass) - (bounces(tag) && pass.size() > 1 ? 1 : 0);
    }

    std::vector<FrameTag> tags;
    std::ptrdiff_t room;
};

} // namespace

PlayOrder playOrderOf(const FrameTag& run, std::vector<FrameTag> tags) {
    std::erase_if(tags, [&](const FrameTag& tag) {
        const bool isTheRun = !run.name.empty() && tag.first == run.first && tag.last == run.last;
        return tag.repeats == 0 || tag.first > tag.last || isTheRun;
    });
    Unroller unroller(std::move(tags), limits::frames - (run.last - run.first + 1));
    std::vector<int> frames = unroller.firstPass(run);
    if (run.repeats > 0 && frames.size() > 1 && unroller.hasRoomToRepeat(frames, run))
        return {.frames = unroller.repeated(frames, run), .stops = true};
    if (bounces(run))
        for (auto back = std::ssize(frames) - 2; back > 0; --back)
            frames.push_back(frames[back]);
    return {.frames = frames};
}

} // namespace shotglass
