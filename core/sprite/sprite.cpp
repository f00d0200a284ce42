#include "core/sprite/sprite.h"

#include "core/fields/declare.h"

namespace shotglass {

const Fields& SpriteAnimation::fields() {
    using Self = SpriteAnimation;
    const auto moves = [](const Self& animation) { return animation.type != Motion::None; };
    const auto morphs = [](const Self& animation) { return animation.type == Motion::Morph; };
    static const Fields all{
        field("type", &Self::type, "The motion that the sprite's polygons make, starting at tick 0.",
              {.choices = "none|morph|fade|teleport|explode"}),
        field("duration", &Self::duration, "How long the animation takes. Afterwards it holds its last state.",
              {.min = 0.001, .max = 3600, .unit = "s", .slider = 3}, moves),
        field("to", &Self::to, "The tiling that a morph ends in.", {.choices = tilingChoices}, morphs),
        field("reverse", &Self::reverse, "Plays the animation backwards, to make the sprite appear.", {}, moves),
        field("easing", &Self::easing, "Where the motion is gentle: nowhere, at its start, at its end, or at both.",
              {.choices = "linear|in|out|in_out"}, moves),
        field("speed", &Self::speed, "How fast, and so how far, the pieces fly when it explodes, also in an arena.",
              {.min = 0, .max = 8, .unit = "×", .slider = 3}),
        field("scatter", &Self::scatter,
              "How much the pieces differ in speed and direction, and tumble. At 0 they keep their formation.",
              unitRange),
        field("chunk", &Self::chunk,
              "How many of the sprite's pixels, across and down, stay together as one piece. "
              "At 0 the sprite breaks into about eight pieces across.",
              {.min = 0, .max = limits::spriteSide, .slider = 12, .zeroName = "Auto"}),
        field("linger", &Self::linger, "At 0 the pieces shrink to dust at once. At 1 they can be seen to the end.",
              unitRange),
    };
    return all;
}

double SpriteAnimation::progress(double seconds) const {
    const double forwards = saturate(seconds / duration);
    const double t = reverse ? 1 - forwards : forwards;
    switch (easing) {
    case Easing::In: return t * t;
    case Easing::Out: return t * (2 - t);
    case Easing::InOut: return t * t * (3 - 2 * t);
    default: return t;
    }
}

const Fields& Socket::fields() {
    const auto carriesAny = [](const Socket& socket) { return static_cast<bool>(socket.carries); };
    static const Fields all{
        field("name", &Socket::name, "The name by which a pattern's layer fires from here.", {.longest = 64}),
        field("at", &Socket::at, "Where it is, in the sprite's own pixels from its centre.",
              {.min = -4096, .max = 4096, .slider = 32}),
        field("carries", &Socket::carries, "A burst or a trail that plays here for as long as the sprite lives.",
              cosmetic()),
        field("direction", &Socket::angle,
              "The way that counts as ahead for what it carries: 0 is right, and -90 is up. An exhaust leaves the "
              "other way.",
              cosmetic(angleRange), carriesAny),
        field("scale", &Socket::scale, "Enlarges the burst that it carries.",
              cosmetic({.min = 0.05, .max = 16, .unit = "×", .slider = 3}),
              [](const Socket& socket) { return socket.carries.burst != nullptr; }),
        field("in_front", &Socket::inFront, "Draws what it carries over the sprite, instead of behind it.", cosmetic(),
              carriesAny),
    };
    return all;
}

const Fields& Sprite::fields() {
    const auto showsText = [](const Sprite& sprite) { return !sprite.image; };
    static const Fields all = sections({
        {"Tiling",
         {
             field("tiling", &Sprite::tiling, "The polygon that each pixel becomes.", {.choices = tilingChoices}),
             field("offset", &Sprite::offset,
                   "Picks which columns of hexagons sit high and which triangles point down. "
                   "It does not move the sprite.",
                   {.min = -1e6, .max = 1e6}),
             field("cell", &Sprite::cell, "How wide each pixel's polygon is drawn.",
                   {.min = 0.1, .max = 1024, .unit = "px", .slider = 32}),
             field("keep_aspect", &Sprite::keepAspect,
                   "Stretches the polygons so that the sprite has the same size in every tiling."),
             field("gap", &Sprite::gap,
                   "Shrinks each polygon by this share, which leaves gaps between them as on a tile map.",
                   {.min = 0, .max = 0.9}),
             field("outline", &Sprite::outline,
                   "The colour of a line inside each polygon's edge. A transparent colour draws none."),
         }},
        {"Source",
         joined(
             {{field("image", &Sprite::image, "The pixel art to draw. When there is an image, the text is not shown.",
                     {.control = Control::Sheet})},
              Flipbook::fields(),
              {
                  field("text", &Sprite::text, "The text to draw when there is no image.",
                        {.longest = 4096, .control = Control::Lines}, showsText),
                  field("font", &Sprite::font,
                        "The font that the text is drawn in. Without one, the stock font is used.", {}, showsText),
                  field("color", &Sprite::color, "Tints the text, by multiplying the font's own colours.", {},
                        showsText),
                  field("logo", &Sprite::logo, "A gradient, an outline and a shadow, which make the text a logo.", {},
                        showsText),
              }})},
        {"Motion",
         {field("animation", &Sprite::animation, "A morph, fade, teleport or explosion that the sprite plays once.")}},
        {"Sockets",
         {field("sockets", &Sprite::sockets, "Points that carry exhausts and trails, and from which patterns fire.",
                {.longest = 16, .control = Control::Folded})}},
    });
    return all;
}

void Sprite::validate(Report& report) const {
    Int2 size = image ? frameSize() : Int2(0);
    if (!image && !text.empty())
        for (const auto& [glyph, at] : typeface().layOut(text))
            size = glm::max(size, at + glyph.image.size() + logo.marginBefore() + logo.marginAfter());
    if (std::max(size.x, size.y) > limits::spriteSide) {
        const std::string message = std::to_string(size.x) + "x" + std::to_string(size.y) +
                                    " is past the limit of 512 pixels a side for a sprite";
        if (image)
            report.mismatch(pointerTo(&Sprite::image), message + "; if it is a sheet, set \"grid\"");
        else
            report.error(pointerTo(&Sprite::text), message + "; shorten it or break the line");
    }
    if (!image) {
        for (const std::string& character : characters(text))
            if (trimmed(character).size() > 1 && !typeface().glyph(character)) {
                report.warning(pointerTo(&Sprite::text), "the font has no " + inQuotes(character));
                break;
            }
    }
    validateFrames(report);
}

Burdens<Sprite> Sprite::burdens() const {
    const Int2 size = image ? frameSize() : typeface().grid * Int2(text.size(), 1);
    const double polygons = std::min(1.0 * size.x * size.y, std::pow(limits::spriteSide, 2));
    const auto crop = [size](Sprite& sprite) {
        sprite.grid = glm::max(size * 2 / 3, 1);
        sprite.text.resize(sprite.text.size() / 2);
    };
    Burdens<Sprite> all{{pointerTo(&Sprite::image), "use a smaller frame", {.setUp = 1e-4 * polygons}, crop}};
    for (std::size_t i = 0; i < sockets.size(); ++i)
        all.push_back({pointerTo(&Sprite::sockets, i, &Socket::carries), "use a lighter effect",
                       costOf(sockets[i].carries), [i](Sprite& sprite) { halve(sprite.sockets[i].carries); }});
    return all;
}

Vec2 Sprite::pixelExtent() const {
    const Int2 size = glm::max(pixelSize(), 1);
    return lattice(tiling).extent(size) / Vec2(size);
}

const Socket* Sprite::socketNamed(std::string_view name) const {
    const auto plain = [](std::string_view typed) { return lowerCase(std::string(trimmed(typed))); };
    const auto found =
        std::ranges::find(sockets, plain(name), [&](const Socket& socket) { return plain(socket.name); });
    return found == sockets.end() ? nullptr : &*found;
}

Burst::Placing Sprite::placingOf(const Socket& socket, Vec2 turn) const {
    return {.at = turned(socket.at * pixelExtent(), turn),
            .heading = turned(direction(socket.angle), turn),
            .scale = socket.scale,
            .salt = static_cast<std::uint32_t>(&socket - sockets.data())};
}

std::shared_ptr<const SpriteMesh> Sprite::mesh(int index) const {
    const auto build = [&] {
        if (!image)
            return logo.decorated(typeface().mesh(text, color), typeface().grid.y);
        SpriteMesh made;
        made.add(framePixels(index), Int2(0), offset);
        return made;
    };
    return meshes.get(build, index);
}

Blast Sprite::blast() const {
    constexpr int piecesAcross = 8;
    const Int2 size = animation.chunk > 0 ? Int2(0) : pixelSize();
    const int chunk = animation.chunk > 0 ? animation.chunk : std::max(2, std::max(size.x, size.y) / piecesAcross);
    return {animation.speed, animation.scatter, chunk, animation.linger};
}

SpriteDraw::Pose Sprite::pose(double seconds) const {
    return {.mesh = mesh(frameAt(seconds)), .from = lattice(tiling), .gap = gap, .outline = outline, .blast = blast()};
}

SpriteDraw::Pose Sprite::animatedPose(double seconds) const {
    SpriteDraw::Pose posed = pose(seconds);
    const double progress = animation.progress(seconds);
    if (animation.type == Motion::None || progress == 0)
        return posed;
    if (animation.type != Motion::Morph) {
        posed.motion = animation.type;
        posed.progress = progress;
        return posed;
    }
    posed.to = lattice(animation.to);
    if (progress == 1)
        posed.from = posed.to;
    else
        posed.morph = progress;
    return posed;
}

} // namespace shotglass
