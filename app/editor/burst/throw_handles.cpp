#include "app/editor/burst/throw_handles.h"

namespace shotglass {
namespace {

constexpr double spreadArm = 0.7;

} // namespace

ThrowHandles::ThrowHandles(Subject& edited, std::size_t layerIndex, double arm)
    : subject(edited), burst(edited.loaded().as<Burst>()), pointer(pointerTo(&Burst::layers, layerIndex)),
      layer(burst->layers[layerIndex]), reach(arm), place(layer.birth.offset * burst->size) {}

bool ThrowHandles::hasHeight() const {
    return fieldOf(&Birthplace::height).applies(&layer.birth);
}

Vec2 ThrowHandles::cornerAt(Vec2 unit) const {
    const Vec2 half = Vec2(layer.birth.width, layer.birth.height) * (burst->size / 2);
    return place + turned(unit * half, direction(layer.birth.angle));
}

std::vector<Handle> ThrowHandles::handles() const {
    const Vec2 from = place;
    const double size = burst->size;
    const std::string birth = pointer + pointerTo(&BurstLayer::birth);
    std::vector<Handle> all{settingHandle(subject, place, "Drag the place where this layer's particles are born.",
                                          birth + pointerTo(&Birthplace::offset),
                                          [size](Vec2 to) { return glm::round(to / size) + 0.0; })};
    all.front().minor = false;
    const auto addSide = [&](Vec2 axis, const QString& hint, double Birthplace::*side) {
        all.push_back(settingHandle(subject, cornerAt(axis), hint, birth + pointerTo(side),
                                    [=, along = turned(axis, direction(layer.birth.angle))](Vec2 to) {
                                        return std::min(std::round(2 * std::abs(glm::dot(along, to - from)) / size),
                                                        fieldOf(side).spec.max);
                                    }));
    };
    if (layer.birth.shape != Birthplace::Form::Point)
        addSide({1, 0}, "Drag to set how wide the birthplace is.", &Birthplace::width);
    if (hasHeight())
        addSide({0, 1}, "Drag to set how high the birthplace is.", &Birthplace::height);
    if (isAimed())
        all.push_back(settingHandle(subject, armAt(0, 1), "Drag to set the direction of the throw.",
                                    pointer + pointerTo(&BurstLayer::angle),
                                    [from](Vec2 to) { return std::round(degreesOf(to - from)) + 0.0; }));
    if (isThrown())
        all.push_back(settingHandle(subject, armAt(layer.spread / 2, spreadArm), "Drag to spread or narrow the throw.",
                                    pointer + pointerTo(&BurstLayer::spread), [from, angle = layer.angle](Vec2 to) {
                                        const double turn = std::remainder(degreesOf(to - from) - angle, 360);
                                        return std::round(std::abs(turn) / 2.5) * 5;
                                    }));
    return all;
}

void ThrowHandles::annotate(Overlay& overlay) const {
    const QColor guide(255, 255, 255, 120);
    const Birthplace::Form shape = layer.birth.shape;
    if (shape == Birthplace::Form::Box) {
        overlay.polygon(std::array{cornerAt({-1, -1}), cornerAt({1, -1}), cornerAt({1, 1}), cornerAt({-1, 1})}, guide);
    } else if (hasHeight()) {
        std::array<Vec2, 48> oval{};
        for (std::size_t i = 0; i < oval.size(); ++i)
            oval[i] = cornerAt(direction(360.0 * static_cast<double>(i) / oval.size()));
        overlay.polygon(oval, guide);
    } else if (shape != Birthplace::Form::Point) {
        overlay.line(cornerAt({-1, 0}), cornerAt({1, 0}), guide);
    }
    if (isAimed())
        overlay.line(place, armAt(0, 1), guide);
    for (const double side : {-1, 1})
        if (isThrown())
            overlay.line(place, armAt(side * layer.spread / 2, spreadArm), guide, 1, Qt::DotLine);
}

} // namespace shotglass
