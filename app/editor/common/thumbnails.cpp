#include "app/editor/common/thumbnails.h"
#include "app/editor/common/theme.h"
#include <QDeadlineTimer>
#include <QGuiApplication>

namespace shotglass {
namespace {

DrawList thumbnailList(const Loaded& loaded, const EffectEditor::Thumbnail& framing, int pixels) {
    const std::unique_ptr<Scene> scene = loaded.scene();
    if (framing.prepare)
        framing.prepare(*scene);
    // A slow scene is shown at an earlier tick, rather than hold up all the others.
    const QDeadlineTimer deadline(500);
    scene->seekWhile(scene->posterTick(), [&] { return !deadline.hasExpired(); });
    const Vec2 size = glm::max(scene->posterBounds().size(), 1.0);
    const double zoom = pixels * framing.share / (framing.crops ? std::min(size.x, size.y) : std::max(size.x, size.y));
    DrawList list{Int2(pixels)};
    list.background = Color::hex(0x0c0d13);
    list.camera = {Vec2(pixels / 2.0) - (framing.crops ? scene->posterBounds() : scene->bounds()).centre() * zoom,
                   zoom};
    scene->draw(list);
    list.screen.resolution = Int2(0);
    return list;
}

QImage thumbnailOf(const Loaded& loaded, const std::vector<EffectEditor>& editors, Offscreen& offscreen, int pixels) {
    if (!loaded.kind || !loaded.kind->scene || loaded.awaitsImage || hasErrors(loaded.problems, Problem::Level::Error))
        return {};
    return toQImage(offscreen.draw(thumbnailList(loaded, findEditor(editors, *loaded.kind).thumbnail, 2 * pixels)))
        .scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

} // namespace

Thumbnails::Thumbnails(Project& shown, const std::vector<EffectEditor>& table, Previews& limits, Offscreen& drawer)
    : project(shown), editors(table), previews(limits), offscreen(drawer) {
    timer.setSingleShot(true);
    connect(&timer, &QTimer::timeout, this, &Thumbnails::drawNextBatch);
    connect(&project, &Project::opened, this, [this] {
        drawn.clear();
        wanted.clear();
    });
    connect(&previews, &Previews::turned, this, &Thumbnails::ready);
}

QPixmap Thumbnails::of(const std::string& path) {
    const LoadedPtr loaded = project.loader.load(path);
    if (loaded->isHeavy())
        return icon("heavy").pixmap(side);
    if (!previews.areOn())
        return {};
    const Thumbnail& known = drawn[path];
    if (known.source.lock() != loaded) {
        std::erase(wanted, path);
        wanted.push_back(path);
        // The wait leaves the first frame, and each frame of a drag, to the viewports.
        if (!timer.isActive())
            timer.start(150);
    }
    return known.picture;
}

void Thumbnails::drawNextBatch() {
    constexpr std::size_t mostAtOnce = 8;
    if (isDrawing)
        return;
    std::vector<LoadedPtr> batch;
    for (; !wanted.empty() && batch.size() < mostAtOnce; wanted.pop_back()) {
        const LoadedPtr loaded = project.loader.load(wanted.back());
        drawn[loaded->path].source = loaded;
        batch.push_back(previews.of(loaded));
    }
    const double ratio = qApp->devicePixelRatio();
    const auto drawAll = [batch, ratio, &table = editors, &drawer = offscreen] {
        std::map<std::string, QImage> images;
        for (const LoadedPtr& loaded : batch)
            images[loaded->path] = thumbnailOf(*loaded, table, drawer, static_cast<int>(side * ratio));
        return images;
    };
    isDrawing = true;
    offscreen.run(this, drawAll, [this, ratio](const auto& images) {
        isDrawing = false;
        if (!wanted.empty() && !timer.isActive())
            timer.start(0);
        for (const auto& [path, image] : images.get()) {
            drawn[path].picture = QPixmap::fromImage(image);
            drawn[path].picture.setDevicePixelRatio(ratio);
        }
        Q_EMIT ready();
    });
}

} // namespace shotglass
