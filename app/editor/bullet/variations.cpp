#include "app/editor/bullet/variations.h"

namespace shotglass {
namespace {

/// What a bullet's shape is made of, apart from its image.
Value shapeFieldsOf(const Value& bullet) {
    static const Fields fields =
        joined({BulletArt::shapeFields(), {fieldOf(&Bullet::facing), fieldOf(&Bullet::pivot)}});
    Value::Object members;
    for (const Field& field : fields)
        if (field.sort != Field::Sort::Image)
            members.emplace_back(field.key, bullet[field.key]);
    return members;
}

BulletVariant ownShape(const std::string& name, const std::string& image, const Value& fields,
                       const std::shared_ptr<const Bullet>& owner) {
    const auto preview = [owner](Bullet& bullet) {
        const BulletArt colors = bullet;
        static_cast<BulletArt&>(bullet) = *owner;
        bullet.ramp = colors.ramp;
        bullet.hue = colors.hue;
        bullet.blend = colors.blend;
        bullet.pivot = owner->pivot;
    };
    const auto apply = [image, fields](Draft& draft, const std::string& path) {
        draft.setAll(path, "", fields);
        if (image.empty())
            draft.set(path, pointerTo(&Bullet::image), {});
        else
            draft.refer(path, pointerTo(&Bullet::image), image);
    };
    return {name, preview, apply};
}

void addOwnShapes(BulletVariants& all, Workspace& workspace) {
    constexpr std::size_t mostShapes = 24;
    const Form plain;
    std::vector<std::pair<std::string, Value>> known;
    for (const std::string& path : workspace.project.presets(Bullet::kind)) {
        const Value document = workspace.project.loader.document(path);
        const std::string named = memberOf(document, &Bullet::image).text();
        const std::string image = named.empty() ? "" : resolvePath(path, named);
        const Value& form = memberOf(document, &Bullet::form);
        const bool isReformed = memberOf(form, &Form::length) != plain.length ||
                                memberOf(form, &Form::thickness) != plain.thickness ||
                                memberOf(form, &Form::points) != plain.points;
        if (known.size() == mostShapes || (image.empty() && (form.isNull() || !isReformed)))
            continue;
        const Value fields = shapeFieldsOf(document);
        const std::pair shape{image,
                              fields.without(fieldOf(&Bullet::size).key).without(fieldOf(&Bullet::ownColors).key)};
        if (std::find(known.begin(), known.end(), shape) != known.end() || hasErrors(workspace.load(path)->problems))
            continue;
        known.push_back(shape);
        const bool isFirstOfImage = !image.empty() && std::count_if(known.begin(), known.end(), [&](const auto& each) {
                                                          return each.first == image;
                                                      }) == 1;
        all.push_back(
            ownShape(presetName(isFirstOfImage ? image : path), image, fields, workspace.preview(path)->as<Bullet>()));
    }
}

/// How much of its square a shape fills, from the middle to its furthest texel that can be seen.
double visibleShare(const Bullet& bullet) {
    constexpr int faintest = 48;
    constexpr double leastShare = 0.4;
    const Shape& shape = *bullet.reel()->frames.front().shape;
    const Image& texels = *shape.level(shape.levelFor(32));
    const Vec2 half = Vec2(texels.size()) / 2.0;
    Vec2 reach(0);
    for (int y = 0; y < texels.height; ++y)
        for (int x = 0; x < texels.width; ++x)
            if (const Color texel = texels.at(x, y); texel.a > faintest && (bullet.ownColors || texel.r > faintest))
                reach = glm::max(reach, glm::abs(Vec2(x, y) + 0.5 - half) + 1.0);
    return std::clamp(std::max(reach.x, reach.y) / std::max(half.x, half.y), leastShare, 1.0);
}

} // namespace

BulletVariants shapeVariations(Workspace& workspace) {
    BulletVariants all;
    for (const std::string& name : fieldOf(&Bullet::shape).choices)
        all.push_back({name,
                       [shape = static_cast<BuiltInShape>(all.size())](Bullet& bullet) {
                           bullet.shape = shape;
                           bullet.image = nullptr;
                       },
                       [name](Draft& draft, const std::string& path) {
                           draft.set(path, pointerTo(&Bullet::shape), name);
                           draft.set(path, pointerTo(&Bullet::image), {});
                       }});
    addOwnShapes(all, workspace);
    return all;
}

BulletVariants rampVariations(Workspace& workspace) {
    BulletVariants all;
    std::vector<ImagePtr> rows;
    for (const std::string& source : workspace.available(Ramp::kind)) {
        // No more would fit an atlas, or be told apart on a sheet.
        if (!isStock(source) && all.size() == 256)
            continue;
        const auto ramp = workspace.load(source)->as<Ramp>();
        if (isStock(source) &&
            std::any_of(rows.begin(), rows.end(), [&](const ImagePtr& row) { return *row == *ramp->baked(); }))
            continue;
        rows.push_back(ramp->baked());
        all.push_back({presetName(source),
                       [ramp](Bullet& bullet) {
                           bullet.ramp = {ramp};
                           bullet.ownColors = false;
                       },
                       [source](Draft& draft, const std::string& path) {
                           draft.refer(path, pointerTo(&Bullet::ramp), source);
                           draft.set(path, pointerTo(&Bullet::ownColors), false);
                       }});
    }
    return all;
}

BulletVariant ownColorsVariation() {
    return {"own colours",
            [](Bullet& bullet) {
                bullet.ownColors = true;
                bullet.blend = Blend::Alpha;
            },
            [](Draft& draft, const std::string& path) {
                draft.set(path, pointerTo(&Bullet::ownColors), true);
                draft.set(path, pointerTo(&Bullet::blend), choiceName(&Bullet::blend, Blend::Alpha));
            }};
}

Bullet stillFitting(Bullet bullet, double side) {
    // Through a copy, since asking for a frame makes a bullet remember which ones play.
    bullet.frame = Flipbook(bullet).frameAt(0);
    bullet.play = false;
    bullet.spin = 0;
    bullet.life = {};
    // An image may fill its square, or have a wide margin, and should stand as large as the built-in shapes.
    const double filled = bullet.image ? 0.85 / visibleShare(bullet) : 1;
    const double scale = filled * side / std::max(bullet.drawnSize().x, bullet.drawnSize().y);
    bullet.size *= scale;
    bullet.finish.pixel = bullet.finish.drawn().pixel * scale;
    return bullet;
}

BulletVariants hueVariations() {
    BulletVariants all;
    for (const char* name :
         {"red", "orange", "yellow", "lime", "green", "mint", "cyan", "azure", "blue", "violet", "magenta", "rose"}) {
        const double hue = 30.0 * static_cast<double>(all.size());
        all.push_back(
            {name, [hue](Bullet& bullet) { bullet.hue = hue; },
             [hue](Draft& draft, const std::string& path) { draft.set(path, pointerTo(&Bullet::hue), hue); }});
    }
    return all;
}

} // namespace shotglass
