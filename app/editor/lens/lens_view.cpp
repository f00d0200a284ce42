#include "app/editor/common/theme.h"
#include "app/editor/lens/lens_editor.h"
#include "core/fields/declare.h"
#include "core/lens/diagram.h"

namespace shotglass {
namespace {

class LensView : public SceneView {
public:
    explicit LensView(Subject& shown)
        : SceneView(shown, "Diagram",
                    "Drag lenses, focal points and sources. Hover over a crossing for its height and angles.") {
        addButton("add", "Add Converging Lens",
                  [this] { add("lens", pointerTo(&Lens::lenses), encoded(ThinLens{.at = freePlace(), .gain = 2})); });
        addButton("", "Add Diverging Lens", [this] {
            add("lens", pointerTo(&Lens::lenses), encoded(ThinLens{.at = freePlace(), .focal = -100, .gain = 2}));
        });
        addButton("", "Add Ray",
                  [this] { add("ray", pointerTo(&Lens::rays), encoded(RaySource{.from = sourcePlace()})); });
        addButton("", "Add Beam", [this] {
            add("beam", pointerTo(&Lens::rays), encoded(RaySource{.from = sourcePlace(), .count = 7, .width = 80}));
        });
        addButton("", "Add Fan", [this] {
            add("fan", pointerTo(&Lens::rays), encoded(RaySource{.from = sourcePlace(), .count = 7, .spread = 30}));
        });
        groupTools("Add…", 0);
        objectAction = addButton("", "Object and Image", [this] {
            subject.set(pointerTo(&Lens::object, &GaussObject::show), !lens->object.show);
        });
        bulletAction = addButton("", "Bullets", [this] {
            subject.set(pointerTo(&Lens::bullet), lens->bullet ? Value() : Value("stock:bolt"));
        });
    }

    void refresh(bool isAnotherPreset) override {
        SceneView::refresh(isAnotherPreset);
        lens = subject.as<Lens>();
        diagram.emplace(*lens);
        hovered.reset();
        for (const auto& [action, on] :
             {std::pair{objectAction, lens->object.show}, {bulletAction, static_cast<bool>(lens->bullet)}}) {
            action->setCheckable(true);
            action->setChecked(on);
        }
    }
    std::vector<Pane> panes() const override { return {{.content = diagram->bounds, .margin = 0.01, .largestFit = 4}}; }

    void annotate(int /*pane*/, Overlay& overlay) override {
        for (const Diagram::Label& label : diagram->labels)
            overlay.label(label.at, qt(label.text));
        if (lens->lenses.empty())
            overlay.labelAt(overlay.area.center(), "Add a lens and a beam with Add… above.", theme::text);
        if (!lens->rays.empty())
            paintLegend(overlay);
        if (!hovered)
            return;
        const auto degrees = [](double slope) { return QString::number(std::atan(slope) * 180 / pi, 'f', 2); };
        overlay.ellipse(hovered->point, Vec2(5 / overlay.zoom()), Qt::white);
        overlay.label(
            hovered->point,
            QString("h = %1, in %2°, out %3°")
                .arg(QString::number(hovered->height, 'f', 1), degrees(hovered->slopeIn), degrees(hovered->slopeOut)),
            {0, -20});
    }

    void hover(const std::optional<Pointer>& pointer) override {
        const bool had = std::exchange(hovered, std::nullopt).has_value();
        double least = pointer ? pointer->reach : 0;
        for (const TracedRay& ray : diagram->rays)
            for (const Crossing& crossing : ray.crossings)
                if (pointer && glm::distance(crossing.point, pointer->at) < least) {
                    least = glm::distance(crossing.point, pointer->at);
                    hovered = crossing;
                }
        if (had || hovered)
            Q_EMIT changed();
    }

    std::vector<Handle> handles(int /*pane*/) override {
        std::vector<Handle> all;
        for (std::size_t i = 0; i < lens->lenses.size(); ++i)
            addLensHandles(all, i);
        for (std::size_t i = 0; i < lens->rays.size(); ++i)
            addSourceHandles(all, i);
        if (lens->object.show)
            all.push_back({.at = lens->object.at,
                           .hint = "Drag this to move the object's tip.",
                           .drag = placing(pointerTo(&Lens::object, &GaussObject::at))});
        return all;
    }

private:
    void add(const std::string& what, const std::string& list, const Value& item) {
        subject.append("Add " + what, list, item);
    }
    Vec2 freePlace() const { return lens->lenses.empty() ? Vec2(0) : lens->lenses.back().at + Vec2(50, 0); }
    Vec2 sourcePlace() const { return lens->rays.empty() ? Vec2(-200, 0) : lens->rays.back().from + Vec2(0, 30); }

    /// Sets a number from where the handle is, as seen from `centre`.
    Handle gauge(Vec2 at, const QString& what, const std::string& item, const std::string& key, Vec2 centre,
                 const std::function<double(Vec2)>& read) {
        return {
            .at = at,
            .hint = what,
            .drag = [=, this](Vec2 to,
                              int gesture) { subject.set(item + key, std::round(read(to - centre)) + 0.0, gesture); },
            .minor = true,
            .pointer = item};
    }

    void addLensHandles(std::vector<Handle>& all, std::size_t index) {
        const PlacedLens placed = lens->lenses[index].placed();
        const std::string item = pointerTo(&Lens::lenses, index);
        all.push_back({.at = placed.at,
                       .hint = "Drag this to move the lens.",
                       .drag = placing(item + pointerTo(&ThinLens::at)),
                       .pointer = item,
                       .remove = [=, this] { subject.remove("Remove lens", pointerTo(&Lens::lenses), index); }});
        all.push_back(gauge(placed.rim(-1), "Drag this to turn the lens.", item, pointerTo(&ThinLens::angle), placed.at,
                            [](Vec2 away) { return degreesOf(perpendicular(away)); }));
        all.push_back(gauge(placed.rim(1), "Drag this to resize the lens.", item, pointerTo(&ThinLens::aperture),
                            placed.at, [](Vec2 away) { return std::max(4.0, 2 * glm::length(away)); }));
        for (const double side : {1, -1})
            all.push_back(gauge(placed.at + placed.axis * (placed.focal * side),
                                "Drag the focal point. On the other side of the lens, it makes the lens diverge.", item,
                                pointerTo(&ThinLens::focal), placed.at, [=](Vec2 away) {
                                    const double focal = glm::dot(away, placed.axis) * side;
                                    return std::copysign(std::max(std::abs(focal), 1.0), focal);
                                }));
    }

    void addSourceHandles(std::vector<Handle>& all, std::size_t index) {
        const RaySource source = lens->rays[index];
        const std::string item = pointerTo(&Lens::rays, index);
        const Vec2 ahead = direction(source.angle);
        all.push_back({.at = source.from,
                       .hint = "Drag this to move the source.",
                       .drag = placing(item + pointerTo(&RaySource::from)),
                       .pointer = item,
                       .remove = [=, this] { subject.remove("Remove source", pointerTo(&Lens::rays), index); }});
        all.push_back(gauge(source.from + ahead * 36.0, "Drag this to aim the source.", item,
                            pointerTo(&RaySource::angle), source.from, degreesOf));
        if (source.width > 0)
            all.push_back(gauge(source.from + perpendicular(ahead) * (source.width / 2),
                                "Drag this to set the beam's width.", item, pointerTo(&RaySource::width), source.from,
                                [](Vec2 away) { return std::max(1.0, 2 * glm::length(away)); }));
        if (source.spread > 0)
            all.push_back(gauge(source.from + direction(source.angle + source.spread / 2) * 70.0,
                                "Drag this to set how wide the fan spreads.", item, pointerTo(&RaySource::spread),
                                source.from, [=](Vec2 away) {
                                    return std::max(1.0, 2 * std::abs(degreesOf(turned(away, {ahead.x, -ahead.y}))));
                                }));
    }

    void paintLegend(Overlay& overlay) const {
        const QRectF bar(overlay.area.left() + 12, overlay.area.bottom() - 16, 150, 6);
        QLinearGradient colors(bar.topLeft(), bar.topRight());
        for (int i = 0; i <= 16; ++i)
            colors.setColorAt(i / 16.0, toQColor(lens->colors.color(std::pow(lens->colors.maxDamage, i / 16.0))));
        overlay.painter.fillRect(bar, colors);
        overlay.painter.setPen(theme::dim);
        for (const auto& [side, text] : {std::pair{Qt::AlignLeft, QString("1×")},
                                         {Qt::AlignHCenter, "damage"},
                                         {Qt::AlignRight, QString("%1×").arg(lens->colors.maxDamage)}})
            overlay.painter.drawText(bar.adjusted(0, -18, 0, 0), side, text);
    }

    std::shared_ptr<const Lens> lens;
    std::optional<Diagram> diagram;
    std::optional<Crossing> hovered;
    QAction* objectAction;
    QAction* bulletAction;
};

} // namespace

View* lensView(Subject& subject) {
    return new LensView(subject);
}

} // namespace shotglass
