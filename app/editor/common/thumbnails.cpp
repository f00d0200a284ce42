#include "app/editor/common/thumbnails.h"
#include "app/editor/common/theme.h"
#include "core/arena/arena_run.h"
#include <QElapsedTimer>
#include <QGuiApplication>

namespace shotglass {
namespace {

DrawList poster(const Loaded& loaded, int pixels) {
    const std::unique_ptr<Scene> scene = loaded.scene();
    if (auto* run = dynamic_cast<ArenaRun*>(scene.get()))
        run->options.hud = false;
    scene->seek(scene->posterTick());
    const Vec2 size = glm::max(scene->bounds().size(), 1.0);
    // Whole scenes are too fine to make out, so they are cropped to their middle.
    const bool isScene = loaded.as<Pattern>() || loaded.as<Trail>() || loaded.as<Font>();
    const double zoom = isScene ? pixels / std::min(size.x, size.y) * (loaded.as<Trail>() ? 1 : 2)
                                : pixels * (loaded.as<Sprite>() ? 0.8 : 0.94) / std::max(size.x, size.y);
    DrawList list = framed(*scene, Int2(pixels), Color::hex(0x0c0d13), zoom);
    list.screen.resolution = Int2(0);
    return list;
}

} // namespace

Thumbnails::Thumbnails(Project& shown, Offscreen& drawer) : project(shown), offscreen(drawer) {
    timer.setSingleShot(true);
    connect(&timer, &QTimer::timeout, this, &Thumbnails::drawSome);
    connect(&project, &Project::opened, this, [this] { drawn.clear(); });
}

QPixmap Thumbnails::of(const std::string& path) {
    const Thumbnail& known = drawn[path];
    if (known.source.lock() != project.loader.load(path)) {
        std::erase(wanted, path);
        wanted.push_back(path);
        // The wait leaves the first frame, and each frame of a drag, to the viewports.
        if (!timer.isActive())
            timer.start(150);
    }
    return known.picture;
}

void Thumbnails::drawSome() {
    const double ratio = qApp->devicePixelRatio();
    const int pixels = static_cast<int>(side * ratio);
    QElapsedTimer spent;
    for (spent.start(); !wanted.empty() && spent.elapsed() < 20; wanted.pop_back()) {
        const LoadedPtr loaded = project.loader.load(wanted.back());
        QPixmap picture;
        try {
            if (loaded->kind && loaded->kind->scene && !hasErrors(loaded->problems, Problem::Level::Error))
                picture =
                    QPixmap::fromImage(toQImage(offscreen.render(poster(*loaded, 2 * pixels)))
                                           .scaled(pixels, pixels, Qt::KeepAspectRatio, Qt::SmoothTransformation));
        } catch (const Error& error) {
            Q_EMIT project.failed(error.what());
        }
        picture.setDevicePixelRatio(ratio);
        drawn[wanted.back()] = {loaded, picture};
    }
    if (!wanted.empty())
        timer.start(0);
    Q_EMIT ready();
}

} // namespace shotglass
