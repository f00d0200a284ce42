#pragma once

#include "core/laser/laser.h"
#include "core/pattern/step.h"

namespace shotglass {

struct PatternLayer {
    enum class Type { Ring, Fan, Spiral, Aimed, Line, Polygon, Star, Script };

    std::string name;
    Type type = Type::Ring;
    ScriptPtr source;
    Ref<Bullet> bullet;
    Ref<Laser> laser;
    int count = 12;
    double spread = 60;
    double length = 200;
    int sides = 5;
    double dent = 0.5;
    int gap = 0;
    double gapAt = 0.5;
    double angle = 0;
    double spin = 0;
    std::string socket;
    Vec2 offset{0};
    double orbit = 0;
    double radius = 0;
    double start = 0;
    double interval = 0.5;
    int burst = 0;
    double rest = 0;
    double speed = 120;
    double acceleration = 0;
    double turnRate = 0;
    double lifetime = 10;
    double hue = 0;
    double hueStep = 0;
    double angleJitter = 0;
    double speedJitter = 0;
    std::vector<Step> steps;
    Variations vary;

    static const Fields& fields();
    void validate(Report& report) const;

    bool isScript() const { return type == Type::Script; }
    bool isAllRound() const { return type == Type::Ring || type == Type::Spiral || hasCorners(); }
    bool hasCorners() const { return type == Type::Polygon || type == Type::Star; }
    bool firesBeams() const { return laser && laser->isStraight() && !isScript(); }
    bool followsSteps() const { return !steps.empty() && !firesBeams() && !isScript(); }
    /// Its name, or "Layer 2" for the one at index 1.
    std::string title(std::size_t index) const { return name.empty() ? "Layer " + std::to_string(index + 1) : name; }
};

} // namespace shotglass
