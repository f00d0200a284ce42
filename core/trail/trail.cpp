#include "core/trail/trail.h"

#include "core/base/random.h"
#include "core/fields/declare.h"

namespace shotglass {

const Fields& TrailPath::fields() {
    static const Fields all{
        field("points", &TrailPath::points,
              "The points that the emitter passes in order, measured from the top left of the screen.",
              {.min = -1e6, .max = 1e6, .unit = "px", .shortest = 1, .longest = 10'000, .control = Control::Folded}),
        field("speed", &TrailPath::speed, "How fast the emitter moves along the path.",
              {.min = 0, .max = 1e6, .unit = "px/s", .slider = 400}),
        field("loop", &TrailPath::loop,
              "Sends the emitter back to the first point and round again, instead of stopping at the last."),
    };
    return all;
}

const Fields& TrailEmitter::fields() {
    using Self = TrailEmitter;
    static const Spec curve{.min = 0, .max = 2, .shortest = 1, .longest = 32, .control = Control::Curve};
    static const Fields all{
        field("spacing", &Self::spacing, "The distance over the ground from one particle to the next.",
              {.min = 0.001, .max = 10'000, .unit = "px", .slider = 32}),
        field("lifetime", &Self::lifetime, "How long each particle lasts. A longer life makes a longer trail.",
              {.min = 0.01, .max = 3600, .unit = "s", .slider = 6}),
        field("size", &Self::size, "The width of each particle, which sets the width of the trail.",
              {.min = 1, .max = 2048, .unit = "px", .slider = 128}),
        field("jitter", &Self::jitter, "How far from the path a particle may appear, at random.",
              {.min = 0, .max = 1024, .unit = "px", .slider = 32}),
        field("intensity", &Self::intensity,
              "The trail's density along its middle while it is fresh, where 1 is full. "
              "The bands or the cloud turn density into colour.",
              {.min = 0, .max = 100, .slider = 3}),
        field("size_variation", &Self::sizeVariation,
              "The most that a particle's size is changed at random, as a share of that size.", unitRange),
        field("drift", &Self::drift, "How fast particles may wander away from where they appeared.",
              {.min = 0, .max = 1000, .unit = "px/s", .slider = 40}),
        field("size_curve", &Self::sizeCurve,
              "Multiplies a particle's size over its life, from its birth on the left to its end on the right.", curve),
        field("opacity_curve", &Self::opacityCurve,
              "Multiplies the density that a particle adds over its life, from its birth on the left to its "
              "end on the right.",
              curve),
        field("image", &Self::image,
              "Your own picture for the particles, in place of the soft disc. "
              "Its white parts add the most density."),
    };
    return all;
}

const Fields& TrailStamp::fields() {
    static const Fields all{
        field("mode", &TrailStamp::mode, "Whether the stamp adds density to the trail, or masks the trail away.",
              {.choices = "add|mask"}),
        field("image", &TrailStamp::image,
              "The picture that gives the stamp its shape. Without one, it is a disc with a soft edge."),
        field("offset", &TrailStamp::offset, "The position of the stamp's centre, measured from the emitter.",
              pointRange),
        field("size", &TrailStamp::size, "How wide the stamp is. Its height follows the image's proportions.",
              {.min = 1, .max = limits::imageSide, .unit = "px", .slider = 128}),
        field("turns", &TrailStamp::turns,
              "Turns the stamp and its offset with the emitter's heading. The image's right side points ahead."),
    };
    return all;
}

const Fields& TrailNoise::fields() {
    static const Fields all{
        field("amount", &TrailNoise::amount, "How rough the noise makes the trail's edges. At 0 they are smooth.",
              {.min = 0, .max = 4, .slider = 1}),
        field("scale", &TrailNoise::scale, "The size of the lumps in the noise, each of which is a Voronoi cell.",
              {.min = 0.5, .max = 1024, .unit = "px", .slider = 32}),
        field("sticks", &TrailNoise::sticks,
              "Makes the noise move with the scrolling ground, instead of staying fixed on the screen."),
    };
    return all;
}

const Fields& TrailBand::fields() {
    static const Fields all{
        field("from", &TrailBand::from,
              "The lowest density that this band paints. Low densities lie at the trail's edge.", unitRange),
        field("to", &TrailBand::to,
              "The highest density that this band paints. High densities lie in the trail's middle.", unitRange),
        field("color", &TrailBand::color, "The colour that this band paints. With a texture, it tints the texture."),
        field("texture", &TrailBand::texture, "An image that fills the band, tiled over the ground."),
    };
    return all;
}

void TrailBand::validate(Report& report) const {
    constexpr int largestTextureSide = 1024;
    if (from > to)
        report.warning(pointerTo(&TrailBand::from), "is above \"to\", so the band paints nothing");
    if (texture && std::max(texture->first()->width, texture->first()->height) > largestTextureSide)
        report.mismatch(pointerTo(&TrailBand::texture), "is past the limit of 1024 pixels a side for a band's texture");
}

const Fields& CloudStyle::fields() {
    static const Fields all{
        field("edge", &CloudStyle::edge, "The density at which the cloud begins. Higher values make the cloud thinner.",
              unitRange),
        field("outline_width", &CloudStyle::outlineWidth,
              "How thick the cloud's outline is, as a range of density above the edge.", unitRange),
        field("outline", &CloudStyle::outline, "The colour of the cloud's outline."),
        field("outer", &CloudStyle::outer,
              "The colour just inside the outline, which is dithered into the inner colour."),
        field("inner", &CloudStyle::inner, "The colour of the cloud's dense middle."),
    };
    return all;
}

const Fields& BackgroundClouds::fields() {
    const auto areSeen = [](const BackgroundClouds& clouds) { return clouds.cover > 0; };
    static const Fields all{
        field("cover", &BackgroundClouds::cover, "How much of the sky the clouds fill. At 0 there are none.",
              unitRange),
        field("scale", &BackgroundClouds::scale, "The size of the clouds' largest puffs.",
              {.min = 4, .max = 2048, .unit = "px", .slider = 200}, areSeen),
        field("octaves", &BackgroundClouds::octaves, "How many layers of ever smaller puffs the clouds are made of.",
              {.min = 1, .max = 6}, areSeen),
        field("wind", &BackgroundClouds::wind, "How fast the clouds pass, along x and y.",
              {.min = -1000, .max = 1000, .unit = "px/s"}, areSeen),
    };
    return all;
}

const Fields& Trail::fields() {
    const auto hasBands = [](const Trail& trail) { return trail.style == Style::Bands; };
    const auto hasClouds = [](const Trail& trail) { return trail.style == Style::Cloud || trail.clouds.cover > 0; };
    const auto hasParticles = [](const Trail& trail) { return !trail.isRibbon(); };
    const auto hasSprite = [](const Trail& trail) { return static_cast<bool>(trail.sprite); };
    static const Fields all = sections({
        {"Output",
         {
             field("style", &Trail::style,
                   "Whether the trail is painted as bands of flat colour, as an outlined, dithered cloud, or as a "
                   "smooth ribbon.",
                   {.choices = "bands|cloud|ribbon"}),
             field("ribbon", &Trail::ribbon, "The ribbon's length, width and colours.", {},
                   [](const Trail& trail) { return trail.isRibbon(); }),
             field("bands", &Trail::bands,
                   "The trail's colours, each for a range of density. Later bands paint over earlier ones.",
                   {.longest = mostBands, .control = Control::Folded}, hasBands),
             field("noise", &Trail::noise, "The lumpy noise that roughens the trail's edges.", {}, hasParticles),
             field("cloud", &Trail::cloud,
                   "The outline and colours of the cloud style, which the background clouds use too.", {}, hasClouds),
             field("finish", &Trail::finish, Finish::help, Finish::spec),
         }},
        {"Input",
         {
             field("emitter", &Trail::emitter,
                   "The source of the soft particles that make up the trail. "
                   "It leaves them as it moves over the ground.",
                   {}, hasParticles),
             field("stamps", &Trail::stamps,
                   "Shapes that ride on the emitter and add to the trail or cut it away. "
                   "They are drawn in order, after the particles.",
                   {.longest = 64}, hasParticles),
             field("seed", &Trail::seed, "Picks the random variation of the particles and the noise.", seedRange),
         }},
        {"Scene",
         {
             field("path", &Trail::path, "The route that the emitter follows in previews and exports."),
             field("screen", &Trail::screen,
                   "The width and height of the low-resolution screen that the trail is drawn on.",
                   {.min = 1, .max = limits::imageSide, .unit = "px", .control = Control::ScreenSize}),
             field("downscale", &Trail::downscale,
                   "How many times smaller than the screen the particles' buffer is. "
                   "Higher values give a smoother, cheaper trail with less detail.",
                   {.min = 1, .max = 64, .slider = 8}, hasParticles),
             field("scroll", &Trail::scroll, "How fast the ground moves along x and y, carrying the trail with it.",
                   {.unit = "px/s"}),
             field("ground", &Trail::ground, "The colour behind the trail in previews and exports."),
             field("clouds", &Trail::clouds, "The clouds that pass behind the trail, in the cloud style's colours."),
             field("sprite", &Trail::sprite, "A sprite that rides on the emitter in previews and exports."),
             field("over_sprite", &Trail::overSprite, "Draws the trail over the sprite, instead of under it.", {},
                   hasSprite),
         }},
    });
    return all;
}

double TrailPath::length() const {
    double total = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        total += glm::distance(points[i - 1], points[i]);
    return total;
}

double Trail::liveParticles() const {
    const double travelled = path.speed * lifetime();
    const double alongPath = path.loop ? travelled : std::min(travelled, path.length());
    return (alongPath + glm::length(scroll) * lifetime()) / spacing();
}

double Trail::pointsPassed() const {
    const double length = path.length();
    const double laps = path.loop && length >= 1 ? path.speed * lifetime() / length : 1;
    return laps * static_cast<double>(path.points.size());
}

void Trail::validate(Report& report) const {
    constexpr double mostTexelsPerFrame = 2e9;
    constexpr double mostPointsPassed = 1e7;
    const double live = liveParticles();
    const double texels =
        isRibbon() ? 0 : std::min(std::pow(emitter.size / downscale, 2), 1.0 * bufferSize().x * bufferSize().y);
    if (live > limits::liveObjects && isRibbon())
        report.error(pointerTo(&Trail::ribbon, &Ribbon::lifetime),
                     "makes the ribbon too long at this speed; lower either");
    else if (live > limits::liveObjects)
        report.error(pointerTo(&Trail::emitter, &TrailEmitter::spacing),
                     "would keep " + numberText(live, 0) +
                         " particles live, past the limit of 2,000,000; raise it, or lower the lifetime or the speed");
    else if (live * texels > mostTexelsPerFrame)
        report.error(pointerTo(&Trail::emitter, &TrailEmitter::spacing),
                     "the particles would cover " + numberText(live * texels, 0) +
                         " texels a frame, past the limit of 2,000,000,000; raise it or \"downscale\"");
    if (pointsPassed() > mostPointsPassed)
        report.error(pointerTo(&Trail::path, &TrailPath::speed),
                     "passes more than the limit of 10,000,000 path points in a lifetime; lower it");
}

void drawTrail(TrailDraw output, DrawList& list) {
    Finishing finishing = output.trail->finish.drawn();
    // Seen from above it is made of whole pixels anyway, and those are fewer to finish.
    if (finishing.changesPicture() && finishing.pixel == 0 && list.camera.isFlat())
        finishing.pixel = 1;
    const FinishScope scope(list, finishing);
    list.add(std::move(output));
}

const ImagePtr& voronoiTile() {
    static const ImagePtr tile = [] {
        constexpr int texelsPerCell = 16;
        Raster<Vec2> points(Int2{voronoiCells});
        Random random(0);
        for (Vec2& point : points.pixels)
            point = {random.unit(), random.unit()};
        Image image(Int2{voronoiCells * texelsPerCell});
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x) {
                const Vec2 here = (Vec2(x, y) + 0.5) / double{texelsPerCell};
                double nearest = 1;
                for (int neighbour = 0; neighbour < 9; ++neighbour) {
                    const Int2 cell = Int2(here) + Int2(neighbour % 3, neighbour / 3) - 1;
                    const Vec2 away =
                        Vec2(cell) + points.at(wrap(cell.x, voronoiCells), wrap(cell.y, voronoiCells)) - here;
                    nearest = std::min(nearest, glm::dot(away, away));
                }
                const auto grey = static_cast<std::uint8_t>(std::sqrt(nearest) * 255);
                image.at(x, y) = {grey, grey, grey, 255};
            }
        return std::make_shared<const Image>(std::move(image));
    }();
    return tile;
}

} // namespace shotglass
