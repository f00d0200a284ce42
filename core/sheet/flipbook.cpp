#include "core/sheet/flipbook.h"

#include "core/fields/declare.h"
#include "core/sheet/play_order.h"

namespace shotglass {
namespace {

std::optional<FrameTag> tagNamed(const Flipbook& book, const std::string& name) {
    for (FrameTag& each : book.allTags())
        if (each.name == name)
            return std::move(each);
    return std::nullopt;
}

int cellsPerPage(const Flipbook& book) {
    const Int2 counts = book.cellCounts(book.image->first()->size());
    return book.cells.empty() ? counts.x * counts.y : static_cast<int>(book.cells.size());
}

/// A preset's own cells go before those of a sheet's file.
bool usesFileCells(const Flipbook& book) {
    return book.cells.empty() && !book.image->cells.empty();
}

const Picture::Cell& fileCell(const Flipbook& book, int index) {
    return book.image->cells[index % book.frameCount()];
}

Vec2 pivotOrMiddle(const Picture::Cell& cell) {
    return cell.pivot.value_or(Vec2(cell.whole) / 2.0);
}

/// Where the whole frame of a cell begins, when its pivot lies on `pivot`. Half a pixel goes to the top left.
Int2 cornerAround(Vec2 pivot, const Picture::Cell& cell) {
    return glm::floor(pivot - pivotOrMiddle(cell) + 0.499);
}

bool fitsAmongPlayed(const Flipbook& book, const Picture::Cell& cell) {
    const Int2 corner = cornerAround(book.playing().pivot, cell);
    return glm::all(glm::greaterThanEqual(glm::min(corner, book.playing().size - corner - cell.whole), Int2(0)));
}

double secondsOfFrame(const Flipbook& book, int index) {
    if (book.fps > 0)
        return 1 / std::max(book.fps, 0.001);
    return usesFileCells(book) ? fileCell(book, index).seconds : book.cellOf(index).duration;
}

PlayOrder playedOrder(const Flipbook& book) {
    const int first = book.frame % book.frameCount();
    if (!book.play)
        return {.frames = {first}};
    const std::optional<FrameTag> tagged = tagNamed(book, book.tag);
    const bool isPicked = !tagged && book.playedCount > 0;
    FrameTag run = isPicked ? FrameTag{.first = first, .last = first + book.playedCount - 1}
                            : tagged.value_or(FrameTag{.first = 0, .last = limits::frames - 1});
    run.last = std::min(run.last, book.frameCount() - 1);
    run.first = std::min(run.first, run.last);
    PlayOrder order = playOrderOf(run, isPicked ? std::vector<FrameTag>() : book.allTags());
    // Frame 0 is the default, so there a reversed run starts at its own beginning.
    if (!order.stops && book.frame > 0)
        std::rotate(order.frames.begin(), std::ranges::find(order.frames, book.frame), order.frames.end());
    return order;
}

std::string outOfRange(int value, int count) {
    return std::to_string(value) + " is out of range, expected 0 to " + std::to_string(count - 1);
}

} // namespace

const Fields& PackedCell::fields() {
    using Self = PackedCell;
    constexpr Spec place{.min = 0, .max = limits::imageSide, .unit = "px"};
    static const Fields all{
        field("at", &Self::at, "The top left corner of the cell on the sheet.", place),
        field("size", &Self::size, "The width and height of the cell's pixels, the right way up.", place),
        field("offset", &Self::offset, "Where these pixels lie in the frame, if its empty border was trimmed away.",
              place),
        field("rotated", &Self::rotated, "The cell lies on the sheet turned a quarter clockwise."),
        field("duration", &Self::duration, "How long the frame shows, unless Fps is set.",
              {.min = 0.001, .max = 3600, .unit = "s", .slider = 1}),
    };
    return all;
}

const Fields& FrameTag::fields() {
    constexpr Spec index{.min = 0, .max = limits::frames - 1, .slider = 32};
    static const Fields all{
        field("name", &FrameTag::name, "The name by which Tag chooses this run of frames.", {.longest = 256}),
        field("first", &FrameTag::first, "The first frame of the run, counted from 0.", index),
        field("last", &FrameTag::last, "The last frame of the run, counted from 0.", index),
        field("direction", &FrameTag::direction, "The order in which the run's frames play.",
              {.choices = "forward|reverse|pingpong|pingpong_reverse"}),
        field("repeats", &FrameTag::repeats,
              "How often the run plays before it stops on its last frame. Each way of a ping-pong counts as once. "
              "At 0 it plays for ever.",
              {.min = 0, .max = 65'535, .slider = 8, .zeroName = "For ever"}),
    };
    return all;
}

const Fields& Flipbook::fields() {
    using Self = Flipbook;
    // A frame or a tag that the image lacks is an error, so its field must stay in reach.
    const auto picksFrame = [](const Self& book) { return book.image && (book.frameCount() > 1 || book.frame > 0); };
    const auto picksTag = [](const Self& book) { return book.image && (!book.allTags().empty() || !book.tag.empty()); };
    const auto hasFrames = [](const Self& book) { return book.image && book.frameCount() > 1; };
    const auto plays = [](const Self& book) { return book.image && book.play; };
    const auto playsRun = [](const Self& book) { return book.image && book.play && book.tag.empty(); };
    const auto hasCells = [](const Self& book) { return !book.cells.empty(); };
    const auto hasTags = [](const Self& book) { return !book.tags.empty() || (book.image && book.isPacked()); };
    constexpr Spec list{.longest = limits::frames, .control = Control::Closed};
    static const Fields all = joined({
        {fieldOf(&Self::grid), fieldOf(&Self::gridMargin), fieldOf(&Self::gridSpacing), fieldOf(&Self::colorKey)},
        {
            field("frame", &Self::frame, "Which frame to show, or to start playing from, counted from 0.",
                  {.min = 0, .max = 1e6, .slider = 32}, picksFrame),
            field("play", &Self::play, "Plays the image's frames in a loop.", {}, hasFrames),
            field("frame_count", &Self::playedCount, "How many frames play, from Frame on. At 0 they all do.",
                  {.min = 0, .max = limits::frames, .slider = 32, .zeroName = "All"}, playsRun),
            field("fps", &Self::fps, "How many frames play each second. At 0 the image file's own timing is kept.",
                  {.min = 0, .max = 60, .zeroName = "Auto"}, plays),
            field("tag", &Self::tag,
                  "The name of an Aseprite tag, or of an animation in a sheet, to play only its frames.",
                  {.longest = 256, .control = Control::Tag}, picksTag),
            field("cells", &Self::cells,
                  "The frames, if they lie freely on the image. "
                  "Grid is then the size of a whole frame.",
                  list, hasCells),
            field("tags", &Self::tags, "Named runs of frames, besides those of the image file.", list, hasTags),
        },
    });
    return all;
}

void Flipbook::validateFrames(Report& report) const {
    if (!image)
        return;
    const Int2 sheet = image->first()->size();
    if (!isPacked() && glm::any(glm::greaterThan(grid, sheet)))
        report.mismatch(pointerTo(&Flipbook::grid), "is larger than the image");
    else if (!isPacked() && glm::any(glm::greaterThan(gridMargin + cellSize(sheet), sheet)))
        report.mismatch(pointerTo(&Flipbook::gridMargin), "leaves no room on the image for a cell");
    const auto outside = std::ranges::find_if(
        cells, [&](const PackedCell& cell) { return glm::any(glm::greaterThan(cell.at + cell.sizeOnSheet(), sheet)); });
    if (outside != cells.end())
        report.mismatch(pointerTo(&Flipbook::cells, outside - cells.begin()),
                        "lies outside the image; if the sheet was packed anew, import its JSON file again");
    if (frame >= frameCount())
        report.mismatch(pointerTo(&Flipbook::frame), outOfRange(frame, frameCount()));
    for (std::size_t i = 0; i < tags.size(); ++i)
        if (tags[i].last >= frameCount())
            report.mismatch(pointerTo(&Flipbook::tags, i, &FrameTag::last), outOfRange(tags[i].last, frameCount()));
    if (play && playedCount == 0 && frameCount() > limits::frames)
        report.mismatch(pointerTo(&Flipbook::grid),
                        "gives more frames to play than the limit of " + std::to_string(limits::frames));
    if (!tag.empty() && !tagNamed(*this, tag))
        report.mismatch(pointerTo(&Flipbook::tag), "the image has no tag " + inQuotes(tag));
}

int Flipbook::frameCount() const {
    if (usesFileCells(*this))
        return static_cast<int>(image->cells.size());
    return cellsPerPage(*this) * static_cast<int>(image->frames.size());
}

Int2 Flipbook::frameSize() const {
    if (usesFileCells(*this))
        return glm::min(playing().size,
                        Int2(grid.x > 0 ? grid.x : limits::imageSide, grid.y > 0 ? grid.y : limits::imageSide));
    const Int2 size = cellSize(image->first()->size());
    // A trimmed frame may be larger than its sheet.
    return cells.empty() ? size : glm::max(size, grid);
}

Vec2 Flipbook::filePivot() const {
    const Vec2 middle = Vec2(frameSize()) / 2.0;
    if (usesFileCells(*this))
        return playing().pivot - middle;
    return frameSize() == image->first()->size() ? image->pivot.value_or(middle) - middle : Vec2(0);
}

PackedCell Flipbook::cellOf(int index) const {
    if (usesFileCells(*this)) {
        const Picture::Cell& cell = fileCell(*this, index);
        return {.at = cell.at,
                .size = cell.size,
                .offset = cell.offset + (fitsAmongPlayed(*this, cell) ? cornerAround(playing().pivot, cell) : Int2(0)),
                .rotated = cell.quarterTurns % 2 == 1,
                .duration = cell.seconds,
                .upsideDown = cell.quarterTurns >= 2};
    }
    const int onPage = index % cellsPerPage(*this);
    if (!cells.empty())
        return cells[onPage];
    return {.at = cellCorner(image->first()->size(), onPage),
            .size = frameSize(),
            .duration = std::max(1, image->frames[pageOf(index)].milliseconds) / 1000.0};
}

int Flipbook::pageOf(int index) const {
    return usesFileCells(*this) ? fileCell(*this, index).page : index % frameCount() / cellsPerPage(*this);
}

Image Flipbook::frameImage(int index, int most) const {
    const Image& page = *image->frames[pageOf(index)].image;
    const PackedCell cell = cellOf(index);
    const bool hasOwnSize = usesFileCells(*this) && !fitsAmongPlayed(*this, fileCell(*this, index));
    Image pixels(glm::min(hasOwnSize ? fileCell(*this, index).whole : frameSize(), most));
    const Int2 shown = glm::min(cell.size, pixels.size() - cell.offset);
    for (int y = 0; y < shown.y; ++y)
        for (int x = 0; x < shown.x; ++x) {
            const Int2 turned = cell.rotated ? Int2(cell.size.y - 1 - y, x) : Int2(x, y);
            const Int2 from = cell.at + (cell.upsideDown ? cell.sizeOnSheet() - 1 - turned : turned);
            if (page.contains(from))
                pixels.at(cell.offset.x + x, cell.offset.y + y) = page.at(from.x, from.y);
        }
    return keyed(std::move(pixels));
}

ImagePtr Flipbook::sharedFrame(int index) const {
    const bool isWholePage = !isPacked() && !colorKey && frameSize() == image->first()->size();
    if (isWholePage)
        return image->frames[pageOf(index)].image;
    return cutFrames.get([&] { return frameImage(index); }, index);
}

std::vector<FrameTag> Flipbook::allTags() const {
    std::vector<FrameTag> all = tags;
    for (const Picture::Tag& each : image->tags)
        all.push_back({.name = each.name,
                       .first = each.first,
                       .last = each.last,
                       .direction = each.direction,
                       .repeats = each.repeats});
    return all;
}

const Flipbook::Playing& Flipbook::playing() const {
    return *playedFrames.get([this] {
        const PlayOrder order = playedOrder(*this);
        Playing made{.stops = order.stops};
        for (const int index : order.frames) {
            made.seconds += secondsOfFrame(*this, index);
            made.shown.push_back({index, made.seconds});
        }
        if (made.stops)
            made.shown.back().end += heldSeconds - secondsOfFrame(*this, order.frames.back());
        if (!usesFileCells(*this))
            return made;
        made.pivot = pivotOrMiddle(fileCell(*this, order.frames.front()));
        for (const int index : order.frames)
            made.pivot = glm::max(made.pivot, pivotOrMiddle(fileCell(*this, index)));
        for (const int index : order.frames)
            made.size =
                glm::max(made.size, cornerAround(made.pivot, fileCell(*this, index)) + fileCell(*this, index).whole);
        return made;
    });
}

std::size_t Flipbook::timelineIndexAt(double seconds) const {
    if (!image)
        return 0;
    const double time = std::fmod(seconds + 1e-9, timeline().back().end);
    return std::ranges::upper_bound(timeline(), time, {}, &Shown::end) - timeline().begin();
}

std::vector<Cue> Flipbook::frameCues(int lastTick) const {
    std::vector<Cue> cues;
    if (!isPlaying())
        return cues;
    const std::vector<Shown>& loop = timeline();
    for (std::size_t i = 0; i < Scene::mostCues; ++i) {
        const std::size_t loopsDone = i / loop.size();
        const std::size_t inLoop = i % loop.size();
        const double start =
            static_cast<double>(loopsDone) * loop.back().end + (inLoop == 0 ? 0 : loop[inLoop - 1].end);
        const double tick = std::ceil(start * ticksPerSecond - 1e-6);
        if (tick >= lastTick)
            break;
        cues.push_back({static_cast<int>(tick), "Frame " + std::to_string(loop[inLoop].frame)});
    }
    return cues;
}

Cost Flipbook::frameCost() const {
    return image ? costOfImages(frameSize(), timeline().size()) : Cost{};
}

void Flipbook::halveFrames() {
    if (!image)
        return;
    constexpr std::size_t fewestFrames = 8;
    constexpr double mostPixelsRead = 4e6;
    const std::vector<Shown>& shown = timeline();
    const double pixels = 1.0 * frameSize().x * frameSize().y * static_cast<double>(shown.size());
    const bool shrinks = shown.size() < 2 * fewestFrames;
    const std::size_t step = std::max<std::size_t>(shrinks ? 1 : 2, static_cast<std::size_t>(pixels / mostPixelsRead));
    Picture fewer;
    for (std::size_t i = 0; i < shown.size(); i += step) {
        const double seconds = shown[std::min(i + step, shown.size()) - 1].end - (i == 0 ? 0 : shown[i - 1].end);
        const ImagePtr whole = sharedFrame(shown[i].frame);
        fewer.frames.push_back({shrinks ? std::make_shared<const Image>(coarser(*whole)) : whole,
                                static_cast<int>(std::min(seconds * 1000, 1e9))});
    }
    Flipbook reduced;
    reduced.play = fewer.frames.size() > 1;
    reduced.image = std::make_shared<const Picture>(std::move(fewer));
    *this = reduced;
}

} // namespace shotglass
