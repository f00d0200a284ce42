// A sprite's sockets, in its view and in the inspector.
#include "app/editor/common/theme.h"
#include "app/editor/inspector/list_editor.h"
#include "app/editor/sprite/sockets.h"
#include "app/editor/sprite/sprite_editor.h"
#include "core/attachment/carrier_scenes.h"
#include "core/fields/declare.h"

namespace shotglass {
namespace {

/// With no place, it is the tail of each sprite.
ListLook::Offer socketOffer(const Binding& list, std::optional<Vec2> at = {}, const std::string& carried = "") {
    return {"Socket", [=](Draft& draft, const std::string& path, const std::string& item) {
                const Loaded& loaded = list.subject->loaded();
                const std::string owner = list.pointer.substr(0, list.pointer.rfind('/'));
                const auto& sprite =
                    *static_cast<const Sprite*>(valueAt(loaded.kind->root, loaded.preset.get(), owner));
                Socket socket = socketFacingMiddle(sprite, at.value_or(freePlaceAtTail(sprite)));
                socket.name = freeItemName(list.value(), socket.name);
                draft.set(path, item, encoded(socket));
                if (!carried.empty())
                    draft.refer(path, item + pointerTo(&Socket::carries), carried);
            }};
}

QString socketTitle(const Value& socket, std::size_t /*index*/) {
    const std::string carried = presetName(memberOf(socket, &Socket::carries).text());
    return qt(memberOf(socket, &Socket::name).text() + (carried.empty() ? "" : ": " + carried)).simplified();
}

ListLook socketsLook(const Binding& list) {
    return {.title = socketTitle,
            .offers = [](const Binding& sockets) { return std::vector{socketOffer(sockets)}; },
            .followsChoice = list.pointer == pointerTo(&Sprite::sockets)};
}

class SocketsView : public SceneView {
public:
    explicit SocketsView(Subject& shown)
        : SceneView(shown, "Sockets",
                    "Double-click to add a socket, or drop a burst or a trail from the Library where it belongs.") {
        takesPresets = true;
        partsList = pointerTo(&Sprite::sockets);
        addButton("", "Add Socket", [this] { add({}); });
        addToggle("eye", "Show the sockets", showsSockets);
        connect(&subject, &Subject::chose, this, &View::changed);
        connect(this, &View::revealRequested, &subject, &Subject::choose);
    }

    void refresh(bool /*isAnotherPreset*/) override {
        Sprite atRest = *subject.as<Sprite>();
        atRest.animation.type = Motion::None;
        sprite = std::make_shared<const Sprite>(std::move(atRest));
        scene = makeScene(sprite);
    }

    std::vector<Pane> panes() const override {
        // A long trail may leave the picture, so that the sprite stays large enough to aim at.
        const Vec2 own = scene->posterBounds().high;
        const double side = std::max({own.x, own.y, 4.0});
        Vec2 half = glm::clamp(scene->bounds().high, own + side * 0.6, Vec2(side * 3.5));
        for (const Socket& socket : sprite->sockets)
            half = glm::max(half, glm::abs(sprite->placingOf(socket).at));
        return {{.content = Box::around(Vec2(0), glm::ceil(half)), .pixel = 1, .margin = 0.02}};
    }

    void annotate(int /*pane*/, Overlay& overlay) override {
        zoom = overlay.zoom();
        const auto say = [&](const QString& text) {
            overlay.labelAt({overlay.area.center().x(), overlay.area.top() + 14}, text, theme::dim);
        };
        if (sprite->sockets.empty())
            return say("Double-click where an exhaust or a gun belongs");
        if (std::ranges::none_of(sprite->sockets, [](const Socket& socket) { return !!socket.carries; }))
            say("Choose a burst or a trail under Carries");
        for (std::size_t i = 0; showsSockets && i < sprite->sockets.size(); ++i) {
            const Socket& socket = sprite->sockets[i];
            const Burst::Placing placing = sprite->placingOf(socket);
            const QString name = qt(socket.name).simplified().left(24);
            const double aside = overlay.painter.fontMetrics().horizontalAdvance(name) / 2.0 + 14;
            overlay.label(placing.at, name, {placing.at.x < 0 ? -aside : aside, 14});
            if (i == chosen())
                paintArrow(overlay, placing);
        }
    }

    std::vector<Handle> handles(int /*pane*/) override {
        std::vector<Handle> all;
        for (std::size_t i = 0; showsSockets && i < sprite->sockets.size(); ++i)
            all.push_back(placeHandle(i));
        if (all.empty())
            return all;
        const Burst::Placing placing = sprite->placingOf(sprite->sockets[chosen()]);
        all.push_back(
            settingHandle(subject, tipOf(placing), "Drag to set which way is ahead. An exhaust leaves the other way.",
                          pointerTo(&Sprite::sockets, chosen(), &Socket::angle),
                          [placing](Vec2 to) { return std::round(degreesOf(to - placing.at) / 5) * 5 + 0.0; }));
        all.back().pointer = pointerTo(&Sprite::sockets, chosen());
        return all;
    }

    void doubleClick(const Pointer& pointer) override {
        if (pointer.button == Qt::LeftButton)
            add(inOwnPixels(pointer.at));
    }

    void dropPreset(const Pointer& pointer, const std::string& path) override {
        const Kind* kind = subject.workspace.load(path)->kind;
        if (!kind || std::ranges::count(fieldOf(&Socket::carries).kinds(), kind->name) == 0)
            return Q_EMIT subject.workspace.complained("A socket carries a burst or a trail.");
        const auto distanceTo = [&](const Socket& socket) {
            return glm::distance(sprite->placingOf(socket).at, pointer.at);
        };
        const auto nearest = std::ranges::min_element(sprite->sockets, {}, distanceTo);
        if (nearest == sprite->sockets.end() || distanceTo(*nearest) > 2 * pointer.reach)
            return add(inOwnPixels(pointer.at), path);
        const std::string socket = pointerTo(&Sprite::sockets, nearest - sprite->sockets.begin());
        usePreset({&subject, socket + pointerTo(&Socket::carries), &fieldOf(&Socket::carries)}, path);
        subject.choose(socket);
    }

private:
    std::size_t chosen() const { return subject.chosenItem(partsList); }
    /// On a corner, an edge or the middle of a pixel.
    Vec2 inOwnPixels(Vec2 at) const {
        const Spec& range = fieldOf(&Socket::at).spec;
        return glm::clamp(glm::round(at / sprite->pixelExtent() * 2.0) / 2.0, range.min, range.max) + 0.0;
    }
    Vec2 tipOf(const Burst::Placing& placing) const {
        constexpr double arrowOnScreen = 48;
        return placing.at + placing.heading * (arrowOnScreen / zoom);
    }

    void paintArrow(Overlay& overlay, const Burst::Placing& placing) const {
        const Vec2 tip = tipOf(placing) - placing.heading * (6 / zoom);
        // With a dark edge, since it lies over the sprite.
        for (const auto& [color, width] : {std::pair(theme::base, 4.0), {theme::accent, 1.5}}) {
            overlay.line(placing.at, tip, color, width);
            for (const double side : {-150, 150})
                overlay.line(tip, tip + turned(placing.heading, direction(side)) * (9 / zoom), color, width);
        }
    }

    Handle placeHandle(std::size_t index) {
        const Socket& socket = sprite->sockets[index];
        const std::string pointer = pointerTo(&Sprite::sockets, index);
        // Until it is given a direction or something to carry, it keeps facing the middle.
        const bool turnsAlong = !socket.carries && socket.angle == socketFacingMiddle(*sprite, socket.at).angle;
        const auto move = [=, this](Vec2 to, int gesture) {
            const Socket moved = socketFacingMiddle(*sprite, inOwnPixels(to));
            const auto change = [&](Draft& draft, const std::string& path) {
                draft.set(path, pointer + pointerTo(&Socket::at), moved.at);
                if (turnsAlong)
                    draft.set(path, pointer + pointerTo(&Socket::angle), moved.angle);
            };
            subject.edit("Move socket", change, gesture);
        };
        return {.at = sprite->placingOf(socket).at,
                .hint = "Drag this socket, or drop a burst or a trail on it.",
                .drag = move,
                .pointer = pointer,
                .remove = [this, index] { subject.remove("Remove socket", partsList, index); }};
    }

    void add(std::optional<Vec2> at, const std::string& carried = "") {
        const Binding list{&subject, partsList, &fieldOf(&Sprite::sockets)};
        addItem(list, socketsLook(list), socketOffer(list, at, carried));
    }

    std::shared_ptr<const Sprite> sprite;
    double zoom = 1;
    bool showsSockets = true;
};

} // namespace

View* socketsView(Subject& subject) {
    return new SocketsView(subject);
}

QWidget* socketsEditor(const Binding& binding) {
    return listEditor(binding, socketsLook(binding));
}

} // namespace shotglass
