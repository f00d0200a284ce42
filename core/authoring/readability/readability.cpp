#include "core/authoring/readability/readability.h"
#include "core/base/text.h"
#include "core/lens/lens.h"
#include "core/preset/paths.h"
#include "core/preset/project_file.h"

namespace shotglass {
namespace {

using Concern = Bullet::Concern;

constexpr double mostHiddenShare = 0.15;

/// The commonest colours of a backdrop, each with its share of the picture.
std::vector<std::pair<Rgb, double>> commonColors(const Image& image) {
    constexpr int samples = 48;
    std::map<int, Rgba> buckets;
    for (int i = 0; i < samples * samples; ++i) {
        const Color pixel =
            over(image.at(i % samples * image.width / samples, i / samples * image.height / samples), black);
        buckets[pixel.r / 32 * 64 + pixel.g / 32 * 8 + pixel.b / 32] += pixel.unit();
    }
    std::vector<std::pair<Rgb, double>> colors;
    for (const auto& [bucket, sum] : buckets)
        if (sum.a >= samples * samples / 200.0)
            colors.emplace_back(Rgb(sum) / sum.a, sum.a / (samples * samples));
    return colors;
}

struct JudgedBullet {
    const Bullet& bullet() const { return *looks->front().bullet; }
    bool accepts(Concern concern) const { return std::ranges::count(bullet().accept, concern) > 0; }

    std::string path;
    const std::vector<Appearance>* looks;
};

/// What bullets are compared with.
class Surroundings {
public:
    void addPlayer(const JudgedBullet& player, const std::vector<LoadedPtr>& presets) {
        const std::string name = "the player's " + fileName(player.path);
        for (const Appearance& look : *player.looks)
            playerColors.emplace_back(name, look.colorSeen);
        const glm::dvec3 own = toHsv(player.looks->front().color);
        for (const LoadedPtr& loaded : presets)
            for (const double share : {0.25, 0.5, 0.75, 1.0}) {
                const auto lens = loaded->as<Lens>();
                if (!lens)
                    break;
                const glm::dvec3 boost = lens->colors.boostColors().hsv(std::pow(lens->colors.maxDamage, share));
                playerColors.emplace_back(
                    name + " boosted by " + fileName(loaded->path),
                    colorByVision(fromHsv({own.x - player.bullet().hue + boost.x, own.y * boost.y, own.z * boost.z})));
            }
    }

    void addBackdrops(const Loaded& projectFile) {
        const auto project = projectFile.as<ProjectFile>();
        for (std::size_t i = 0; i < project->backdrops.size(); ++i)
            if (const Backdrop& backdrop = project->backdrops[i]; backdrop.image)
                levels.push_back(
                    {.name = projectFile.document.at(pointerTo(&ProjectFile::backdrops, i, &Backdrop::image)).text(),
                     .index = i,
                     .listedIn = projectFile.path,
                     .backdrop = backdrop,
                     .colors = commonColors(*backdrop.image->first())});
    }

    std::string likePlayer(const Appearance& enemy) const {
        for (std::size_t vision = 0; vision < allVisions.size(); ++vision)
            for (const auto& [name, color] : playerColors)
                if (areConfused(color[vision], enemy.colorSeen[vision]))
                    return name + (vision > 0 ? std::string(", with ") + visionNames[vision] : "");
        return "";
    }

    std::string hiddenOn(const Appearance& enemy, const std::string& path) const {
        for (const Level& level : levels)
            if (const double hidden = level.shareHiding(enemy, path); hidden > mostHiddenShare)
                return numberText(hidden * 100, 0) + "% of the backdrop " + level.name;
        return "";
    }

    std::vector<std::size_t> backdropsHiding(const JudgedBullet& enemy) const {
        std::vector<std::size_t> indices;
        for (const Level& level : levels)
            if (std::ranges::any_of(*enemy.looks, [&](const Appearance& look) {
                    return level.shareHiding(look, enemy.path) > mostHiddenShare;
                }))
                indices.push_back(level.index);
        return indices;
    }

private:
    struct Level {
        double shareHiding(const Appearance& enemy, const std::string& path) const {
            if (!backdrop.isBehind(path, listedIn))
                return 0;
            double hidden = 0;
            for (const auto& [color, share] : colors)
                hidden += enemy.vanishesOn(color) ? share : 0;
            return hidden;
        }

        std::string name;
        std::size_t index;
        std::string listedIn;
        Backdrop backdrop;
        std::vector<std::pair<Rgb, double>> colors;
    };

    std::vector<std::pair<std::string, ColorByVision>> playerColors;
    std::vector<Level> levels;
};

/// The name of a bullet that does other damage and looks the same at some age; empty if there is none.
std::string twinOf(const Appearance& look, const std::vector<JudgedBullet>& enemies) {
    for (const JudgedBullet& other : enemies)
        if (other.bullet().damage != look.bullet->damage && !other.accepts(Concern::LookAlike) &&
            std::ranges::any_of(*other.looks, [&](const Appearance& theirs) { return look.looksLike(theirs); }))
            return fileName(other.path);
    return "";
}

void judge(const JudgedBullet& enemy, const std::vector<JudgedBullet>& enemies, const Surroundings& around,
           std::vector<ReadabilityWarning>& warnings) {
    // `complaint` is empty for an appearance that is fine, so the first one that is not counts.
    const auto check = [&](Concern concern, const std::string& pointer, const auto& complaint, const char* advice) {
        if (enemy.accepts(concern))
            return;
        for (const Appearance& look : *enemy.looks)
            if (const std::string text = complaint(look); !text.empty()) {
                const std::string accepting = "or accept " + inQuotes(choiceName(&Bullet::accept, concern));
                const std::string message = join({text + look.when(), join({advice, accepting}, ", ")}, "; ");
                return warnings.push_back({{enemy.path, pointer, message, Problem::Level::Warning}, concern, look.age});
            }
    };
    const auto ifFound = [](const char* before, const std::string& found, const char* after = "") {
        return found.empty() ? "" : before + found + after;
    };
    const bool keepsColors = enemy.bullet().keepsColors();
    check(
        Concern::PaleCentre, keepsColors ? pointerTo(&Bullet::ownColors) : pointerTo(&Bullet::ramp),
        [](const Appearance& look) {
            return look.hasPaleCentre() ? "an enemy bullet with no colour in its centre reads as harmless" : "";
        },
        keepsColors ? "draw it through a ramp" : "colour the left end of its ramp");
    check(
        Concern::LikePlayer, pointerTo(&Bullet::hue),
        [&](const Appearance& look) { return ifFound("is close in colour to ", around.likePlayer(look)); },
        "change the hue");
    check(
        Concern::LookAlike, pointerTo(&Bullet::damage),
        [&](const Appearance& look) {
            return ifFound("looks like ", twinOf(look, enemies), ", which does different damage");
        },
        "change its shape, size or hue");
    check(
        Concern::Vanishes, pointerTo(&Bullet::blend),
        [&](const Appearance& look) { return ifFound("vanishes on ", around.hiddenOn(look, enemy.path)); },
        enemy.bullet().blend == Blend::Additive ? "blend it with alpha" : "give it a contrasting edge");
    if (!warnings.empty() && warnings.back().problem.file == enemy.path && warnings.back().concern == Concern::Vanishes)
        warnings.back().backdrops = around.backdropsHiding(enemy);
}

} // namespace

std::vector<ReadabilityWarning> Readability::check(const std::vector<LoadedPtr>& presets) {
    auto before = std::exchange(known, {});
    std::vector<JudgedBullet> enemies;
    Surroundings around;
    for (const LoadedPtr& loaded : presets) {
        if (loaded->as<ProjectFile>())
            around.addBackdrops(*loaded);
        if (!loaded->as<Bullet>() || hasErrors(loaded->problems) || known.contains(loaded))
            continue;
        known[loaded] = before.contains(loaded) ? std::move(before[loaded]) : Appearance::allOf(loaded->as<Bullet>());
        const JudgedBullet judged{loaded->path, &known[loaded]};
        if (judged.bullet().side == Bullet::Side::Enemy)
            enemies.push_back(judged);
        else
            around.addPlayer(judged, presets);
    }
    std::vector<ReadabilityWarning> warnings;
    for (const JudgedBullet& enemy : enemies)
        if (!isStock(enemy.path))
            judge(enemy, enemies, around, warnings);
    return warnings;
}

} // namespace shotglass
