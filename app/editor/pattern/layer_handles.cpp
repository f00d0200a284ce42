#include "app/editor/pattern/layer_handles.h"
#include "app/editor/common/theme.h"

namespace shotglass {

LayerHandles::LayerHandles(Subject& edited, std::size_t layerIndex, double arm)
    : subject(edited), pattern(edited.loaded().as<Pattern>()), index(layerIndex), layer(pattern->layers[index]),
      reach(arm), orbited(direction(layer.orbit * layer.start)),
      place(pattern->emitter + turned(layer.offset, orbited)) {
    const Vec2 toTarget = unitOr(pattern->emitter + pattern->target - place, {0, 1});
    zeroAngle = (layer.type == PatternLayer::Type::Aimed ? degreesOf(toTarget) : 90) + layer.spin * layer.start;
}

bool LayerHandles::fans() const {
    return (layer.type == PatternLayer::Type::Fan || layer.type == PatternLayer::Type::Aimed) && layer.count > 1;
}

Handle LayerHandles::handleFor(Vec2 at, const QString& hint, const std::string& field,
                               std::function<Value(Vec2)> valueAt) const {
    return settingHandle(subject, at, hint, pointerTo(&Pattern::layers, index) + field, std::move(valueAt));
}

std::vector<Handle> LayerHandles::handles() const {
    using Layer = PatternLayer;
    const Vec2 from = place;
    const Vec2 ahead = pointing();
    // From -180 to 180.
    const auto turnTo = [from](Vec2 to, Vec2 zero) {
        return degreesOf({glm::dot(zero, to - from), cross(zero, to - from)});
    };
    std::vector<Handle> all{
        handleFor(place, "Drag the place that this layer fires from.", pointerTo(&Layer::offset),
                  [emitter = pattern->emitter, back = orbited * Vec2(1, -1)](Vec2 to) {
                      return glm::round(turned(to - emitter, back)) + 0.0;
                  }),
        handleFor(place + ahead * reach, "Drag to turn this layer.", pointerTo(&Layer::angle),
                  [=, zero = direction(zeroAngle)](Vec2 to) { return std::round(turnTo(to, zero)) + 0.0; })};
    all.front().minor = false;
    if (fans())
        all.push_back(handleFor(place + pointing(layer.spread / 2) * (reach * 1.4), "Drag to spread the fan.",
                                pointerTo(&Layer::spread),
                                [=](Vec2 to) { return std::round(2 * turnTo(to, ahead)) + 0.0; }));
    if (layer.type == Layer::Type::Spiral)
        all.push_back(handleFor(place + pointing(layer.spread) * (reach * 1.4),
                                "Drag to set how far the spiral turns between volleys.", pointerTo(&Layer::spread),
                                [=](Vec2 to) { return std::round(turnTo(to, ahead)) + 0.0; }));
    if (layer.type == Layer::Type::Line)
        all.push_back(handleFor(lineEnd(1), "Drag to set the line's length.", pointerTo(&Layer::length), [=](Vec2 to) {
            return std::min(std::round(2 * std::abs(cross(ahead, to - from))), fieldOf(&Layer::length).spec.max);
        }));
    return all;
}

void LayerHandles::annotate(Overlay& overlay) const {
    const QColor guide(255, 255, 255, 120);
    if (layer.offset != Vec2(0) && rangeOf(layer, &PatternLayer::orbit) != std::pair(0.0, 0.0))
        overlay.ellipse(pattern->emitter, Vec2(glm::length(layer.offset)), guide, Qt::DotLine);
    overlay.line(place, place + pointing() * reach, guide);
    for (const double side : {-1, 1})
        if (fans())
            overlay.line(place, place + pointing(side * layer.spread / 2) * (reach * 1.4), guide, 1, Qt::DotLine);
    if (layer.type == PatternLayer::Type::Spiral)
        overlay.line(place, place + pointing(layer.spread) * (reach * 1.4), guide, 1, Qt::DotLine);
    if (layer.type == PatternLayer::Type::Line)
        overlay.line(lineEnd(-1), lineEnd(1), guide, 1, Qt::DotLine);
}

} // namespace shotglass
