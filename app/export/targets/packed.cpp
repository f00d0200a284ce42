#include "app/export/film/frame_list.h"
#include "app/export/targets/file_names.h"
#include "app/export/targets/footage.h"
#include "app/export/targets/plans.h"
#include "app/project/images.h"
#include "core/base/json.h"
#include "core/base/text.h"

namespace shotglass {
namespace {

std::string packedPageName(std::size_t page) {
    return "packed-" + std::to_string(page);
}

class PackedAtlas {
public:
    PackedAtlas(Export& into, int padding)
        : out(into), packer(padding, [this](int page, const Image& image) {
              out.write(packedPageName(page) + ".png", pngBytes(image));
          }) {}

    void addAnimations(const Film& film, const std::string& name) {
        for (ListedAnimation& each : animationsOf(film, name, [&](int index) { return numberedName(name, index); })) {
            if (!animationNames.insert(each.name).second)
                throw Error(out.job.folder, "would hold two animations named " + inQuotes(each.name) + "; rename one");
            animations.push_back(std::move(each));
        }
    }

    /// Trimming may bring a large frame within a page. If it does not, the fullest frame soon tells.
    void requireRoomFor(Footage& footage) const {
        if (std::max(footage.film.size.x, footage.film.size.y) > packer.largestSide())
            footage.frameFor(packer, footage.film.frameNear(footage.film.scene->posterTick()), out.draw);
    }

    void addFrame(Footage& footage, const std::string& name, int index) {
        PagePacker::Trimmed trimmed = footage.frameFor(packer, index, out.draw);
        const ListedFrame frame{.name = numberedName(name, index),
                                .size = trimmed.pixels.size(),
                                .offset = trimmed.offset,
                                .whole = footage.film.size,
                                .pivot = footage.pivot,
                                .milliseconds = footage.film.duration(index, 1000)};
        if (trimmed.pixels != Image(Int2(1)))
            seen.insert(name);
        frames.emplace_back(frame, packer.add(std::move(trimmed.pixels)));
    }

    void finish() {
        packer.finish();
        giveWarnings();
        const std::vector<ListedPage> pages = listedPages();
        // PixiJS reads a file for each page.
        std::vector<std::string> others;
        for (std::size_t page = 1; page < pages.size(); ++page)
            out.write(others.emplace_back(packedPageName(page) + ".json"), writeJson(pageJson(pages[page])));
        out.write(packedPageName(0) + ".json", writeJson(leadingOtherPages(pageJson(pages[0]), others, animations)));
        out.write("packed.json", writeJson(multiAtlasJson(pages, animations, PivotKey::Always)));
    }

private:
    void giveWarnings() {
        constexpr std::size_t mostPagesForAPhone = 4;
        for (const ExportInput& input : out.inputs)
            if (!seen.contains(input.name))
                out.warn(input, "no frame of " + input.name + " shows anything");
        if (packer.pageSizes.size() > mostPagesForAPhone)
            out.warnings.push_back({out.job.folder, "",
                                    "the atlas takes " + std::to_string(packer.pageSizes.size()) +
                                        " pages, each up to 64 MB of graphics memory; for fewer, lower --scale or "
                                        "--fps, or leave out patterns and arenas",
                                    Problem::Level::Warning});
    }

    std::vector<ListedPage> listedPages() const {
        std::vector<ListedPage> pages;
        for (const Int2 size : packer.pageSizes)
            pages.push_back({.image = packedPageName(pages.size()) + ".png", .size = size});
        for (const auto& [frame, index] : frames) {
            const PagePacker::Cell& cell = packer.cells[index];
            pages[cell.page].frames.emplace_back(frame).corner = cell.corner;
        }
        return pages;
    }

    static Value pageJson(const ListedPage& page) {
        return Value::object({{"frames", framesByName(page, PivotKey::AndAnchor)}, {"meta", pageMetaJson(page)}});
    }

    Export& out;
    PagePacker packer;
    /// Each with its cell, which may get its place only later.
    std::vector<std::pair<ListedFrame, std::size_t>> frames;
    std::vector<ListedAnimation> animations;
    std::set<std::string> animationNames;
    std::set<std::string> seen;
};

} // namespace

void planPacked(Export& out) {
    // The files must not depend on the order in which the presets came.
    std::multimap<std::string, std::shared_ptr<Footage>> byName;
    int padding = 0;
    for (const ExportInput& input : out.inputs) {
        byName.emplace(input.name, queueFootage(out, input));
        padding = std::max(padding, input.job->padding);
    }
    const auto atlas = std::make_shared<PackedAtlas>(out, padding);
    for (const auto& each : byName) {
        atlas->addAnimations(each.second->film, each.first);
        out.then([atlas, footage = each.second] { atlas->requireRoomFor(*footage); });
    }
    for (const auto& each : byName)
        for (int i = 0; i < each.second->film.count; ++i)
            out.then([atlas, each, i] { atlas->addFrame(*each.second, each.first, i); });
    out.then([atlas] { atlas->finish(); });
}

} // namespace shotglass
