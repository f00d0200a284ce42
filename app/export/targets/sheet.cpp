#include "app/export/film/frame_list.h"
#include "app/export/targets/file_names.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/plans.h"
#include "app/project/images.h"
#include "core/base/json.h"
#include "core/preset/paths.h"

namespace shotglass {
namespace {

/// A preset's sheet, whose pages are filled one after the other.
class SheetWriter {
public:
    SheetWriter(Export& into, const ExportInput& preset)
        : out(into), input(preset), footage(queueFootage(out, input)) {}

    int frameCount() const { return footage->film.count; }

    void add(int index) {
        if (index == 0)
            layouts = footage->sheet();
        // Allocated only when its turn comes, so that an export holds one page at a time.
        if (image.pixels.empty()) {
            image = Image(layouts[pages.size()].size());
            pages.push_back({.image = fileName(nameOfPage(pages.size())) + ".png", .size = image.size()});
        }
        const SheetLayout& layout = layouts[pages.size() - 1];
        std::vector<ListedFrame>& frames = pages.back().frames;
        frames.push_back({.name = nameOfFrame(index),
                          .corner = layout.corner(static_cast<int>(frames.size())),
                          .size = footage->frameSize(),
                          .offset = footage->frameCorner(),
                          .whole = footage->crop.size,
                          .pivot = footage->pivot,
                          .milliseconds = footage->film.duration(index, 1000)});
        image.paste(footage->frame(index, out.draw), frames.back().corner, layout.padding);
        if (std::ssize(frames) == layout.count)
            out.write(input, nameOfPage(pages.size() - 1) + ".png", pngBytes(std::exchange(image, {})));
    }

    void writeLists() {
        const std::vector<ListedAnimation> animations =
            animationsOf(footage->film, input.name, [this](int index) { return nameOfFrame(index); });
        if (pages.size() == 1)
            return writeList(0, onlyPageJson(animations));
        // Aseprite's own format has no pages, and Phaser reads this one too.
        if (input.job->layout == Layout::Aseprite)
            return writeList(0, withLoop(multiAtlasJson(pages, animations, PivotKey::IfOffCentre)));
        std::vector<std::string> others;
        for (std::size_t page = 1; page < pages.size(); ++page) {
            others.push_back(fileName(nameOfPage(page)) + ".sheet.json");
            writeList(page, pageJson(pages[page]));
        }
        writeList(0, leadingOtherPages(pageJson(pages.front()), others, animations));
    }

private:
    using Layout = ExportJob::Layout;

    std::string nameOfPage(std::size_t page) const {
        return page == 0 ? input.name : input.name + ".page-" + std::to_string(page + 1);
    }

    std::string nameOfFrame(int index) const {
        switch (input.job->layout) {
        // Phaser makes an animation of each tag, and looks its frames up by their numbers.
        case Layout::Aseprite: return std::to_string(index);
        // PixiJS keeps the frames of all sheets in one cache, so their names hold the subfolder too.
        case Layout::Pixi: return frameName(input.name, index);
        default: return frameName(fileName(input.name), index);
        }
    }

    Value withLoop(const Value& json) const {
        const Film& film = footage->film;
        const Value told = json.with("/meta/loop", film.scene->loops());
        return film.loopFrom > 0 ? told.with("/meta/loop_from", film.loopFrom) : told;
    }

    Value pageJson(const ListedPage& page) const {
        const Layout layout = input.job->layout;
        const PivotKey pivot = layout == Layout::Pixi ? PivotKey::AndAnchor : PivotKey::IfOffCentre;
        const Value frames = layout == Layout::Array ? framesAsArray(page, pivot) : framesByName(page, pivot);
        return withLoop(Value::object({{"frames", frames}, {"meta", pageMetaJson(page)}}));
    }

    Value onlyPageJson(const std::vector<ListedAnimation>& animations) const {
        Value json = pageJson(pages.front());
        if (input.job->layout == Layout::Array)
            return json;
        if (input.job->layout == Layout::Pixi)
            return Value::object(
                {{"frames", json["frames"]}, {"animations", animationsJson(animations)}, {"meta", json["meta"]}});
        Value::Array tags;
        for (const ListedAnimation& each : animations)
            tags.push_back(Value::object({{"name", each.name},
                                          {"from", each.first},
                                          {"to", each.first + each.frames.size() - 1},
                                          {"direction", "forward"}}));
        return json.with("/meta/frameTags", tags);
    }

    void writeList(std::size_t page, const Value& json) {
        out.write(input, nameOfPage(page) + ".sheet.json", writeJson(json));
    }

    Export& out;
    const ExportInput& input;
    std::shared_ptr<Footage> footage;
    std::vector<SheetLayout> layouts;
    std::vector<ListedPage> pages;
    Image image;
};

} // namespace

void planSheets(Export& out) {
    for (const ExportInput& input : out.inputs) {
        const auto sheet = std::make_shared<SheetWriter>(out, input);
        for (int i = 0; i < sheet->frameCount(); ++i)
            out.then([sheet, i] { sheet->add(i); });
        out.then([sheet] { sheet->writeLists(); });
    }
}

} // namespace shotglass
