#include "core/base/processor.h"
#include "core/base/random.h"
#include "core/bullet/particle_motion.h"

// Which of a layer's particles there are at an age, and where their burst was when they were born.
namespace shotglass {
namespace {

/// Particles that are numbered in a row, each born a `gap` after the one before.
struct ParticleRow {
    std::uint32_t firstNumber;
    int count;
    double firstAge;
    double gap;
    double firstTurn;
    double turnStep;
};

SHOTGLASS_WITH_AVX2_IF_PRESENT
void enterRow(const ParticleRow& row, std::uint32_t layerChance, NewParticles& __restrict block) {
    const glm::vec4 steps(row.firstAge, row.gap, row.firstTurn, row.turnStep);
    const std::uint32_t first = layerChance + row.firstNumber;
    const int count = row.count;
    std::uint32_t* chance = &block.chance[block.count];
    float* age = &block.age[block.count];
    float* turn = &block.turn[block.count];
    for (int i = 0; i < count; ++i) {
        chance[i] = scramble(first + static_cast<std::uint32_t>(i));
        age[i] = std::max(steps.x - steps.y * static_cast<float>(i), 0.0F);
        turn[i] = steps.z + steps.w * static_cast<float>(i);
    }
}

class ParticleLister {
public:
    ParticleLister(const Burst& played, std::size_t number, ParticleStage wanted,
                   const std::function<void(const ParticleBlock&)>& taker)
        : burst(played), layer(played.layers[number]), layerNumber(number), stage(wanted), take(taker) {}

    void list(const BurstPlay& next, std::uint32_t index, const Finishing& frames) {
        if (!schedule || play->repeats != next.repeats)
            schedule = &burst.schedule(next.repeats);
        play = &next;
        playIndex = index;
        // As Random starts its stream, but for the particle's number.
        layerChance = scramble(scramble(burst.seed + play->placing.salt) + static_cast<std::uint32_t>(layerNumber));
        const double period = schedule->period;
        // Each cycle is counted from its own start, so that rounding is the same in all.
        const double cycle = play->repeats ? std::floor(play->age / period) : 0;
        const double phase = frames.held(play->age - cycle * period);
        heldAge = cycle * period + phase;
        const double cyclesBack =
            std::min(cycle, std::floor((times().streamEnd() + oldest()) / (period * burst.speed)));
        for (int back = static_cast<int>(cyclesBack); back >= 0; --back)
            listCycle((phase + back * period) * burst.speed - times().delay);
    }

    void finish() {
        if (block.count == 0)
            return;
        moveParticles(layer, static_cast<float>(toTicks(layer.lifetime)), block);
        take(block);
        block.count = 0;
    }

private:
    const Burst::LayerTimes& times() const { return schedule->layers[layerNumber]; }
    double oldest() const { return times().life + (stage == ParticleStage::WithChild ? times().childLife : 0); }
    double youngest() const {
        const double sinceStop = std::max(heldAge - play->stoppedAt, 0.0) * burst.speed;
        return std::max(sinceStop, stage == ParticleStage::WithChild ? times().life * (1 - layer.variation) : 0);
    }
    /// An even spread has a particle at each of its ends, unless they meet.
    double turnStepAmong(int count) const {
        const Birthplace::Form shape = layer.birth.shape;
        const bool isRound = shape == Birthplace::Form::Point ? layer.spread == 360 : shape != Birthplace::Form::Line;
        return isRound ? 1.0 / count : count > 1 ? 1.0 / (count - 1) : 0;
    }

    void listCycle(double sinceDelay) {
        constexpr double slack = 1e-6;
        if (layer.count > 0 && sinceDelay >= youngest() - slack && sinceDelay < oldest()) {
            const double step = turnStepAmong(layer.count);
            listRow({0, layer.count, sinceDelay, 0, step == 0 ? 0.5 : 0, step});
        }
        if (times().streamed == 0)
            return;
        const double gap = times().gap;
        const double first = std::max(std::floor((sinceDelay - oldest()) / gap + slack) + 1, 0.0);
        const double last = std::min(std::floor((sinceDelay - youngest()) / gap + slack), times().streamed - 1.0);
        if (first <= last) {
            const double step = turnStepAmong(times().streamed);
            listRow({static_cast<std::uint32_t>(layer.count + first), static_cast<int>(last - first + 1),
                     sinceDelay - first * gap, gap, first * step, step});
        }
    }

    void listRow(ParticleRow row) {
        for (int left = row.count; left > 0; left -= row.count) {
            row.count = std::min(left, static_cast<int>(ParticleBlock::room - block.count));
            enterRow(row, layerChance, block);
            placeBurst(row.count);
            block.count += row.count;
            if (block.count == ParticleBlock::room)
                finish();
            row.firstNumber += row.count;
            row.firstAge -= row.count * row.gap;
            row.firstTurn += row.count * row.turnStep;
        }
    }

    void placeBurst(int count) {
        const auto fill = [&](auto& column, auto value) { std::fill_n(&column[block.count], count, value); };
        const Burst::Placing& placing = play->placing;
        fill(block.play, playIndex);
        fill(block.enlarged, static_cast<float>(placing.scale * burst.size));
        const Way::Pose now = play->way ? play->way->at(play->age) : Way::Pose{placing.at, placing.heading};
        fill(block.originX, now.at.x);
        fill(block.originY, now.at.y);
        fill(block.aheadX, now.heading.x);
        fill(block.aheadY, now.heading.y);
        if ((!play->way && play->velocity == Vec2(0)) || layer.follows == 1)
            return;
        const auto follows = static_cast<float>(layer.follows);
        for (std::size_t i = block.count; i < block.count + count; ++i) {
            const double ago = block.age[i] / burst.speed;
            const Way::Pose then = play->way
                                       ? play->way->at(heldAge - ago)
                                       : Way::Pose{placing.at - play->velocity * (ago * tickSeconds), now.heading};
            const glm::vec2 origin = glm::mix(then.at, now.at, follows);
            const Vec2 ahead = unitOr(glm::mix(then.heading, now.heading, follows), now.heading);
            block.originX[i] = origin.x;
            block.originY[i] = origin.y;
            block.aheadX[i] = static_cast<float>(ahead.x);
            block.aheadY[i] = static_cast<float>(ahead.y);
        }
    }

    const Burst& burst;
    const BurstLayer& layer;
    std::size_t layerNumber;
    ParticleStage stage;
    const std::function<void(const ParticleBlock&)>& take;
    NewParticles block;
    // Of the play that is being listed.
    const BurstPlay* play = nullptr;
    const Burst::Schedule* schedule = nullptr;
    std::uint32_t playIndex = 0;
    std::uint32_t layerChance = 0;
    double heldAge = 0;
};

} // namespace

void Way::add(Pose pose, std::size_t kept) {
    if (poses.size() > 2 * kept) {
        poses.erase(poses.begin(), poses.begin() + static_cast<std::ptrdiff_t>(kept));
        firstAge += static_cast<int>(kept);
    }
    poses.push_back(pose);
}

Way::Pose Way::at(double age) const {
    const double place = std::clamp(age - firstAge, 0.0, static_cast<double>(poses.size() - 1));
    const auto index = static_cast<std::size_t>(place);
    const Pose& before = poses[index];
    const Pose& after = poses[std::min(index + 1, poses.size() - 1)];
    const auto share = static_cast<float>(place - static_cast<double>(index));
    return {glm::mix(before.at, after.at, share), share < 0.5F ? before.heading : after.heading};
}

void forEachParticleBlock(std::span<const BurstPlay> plays, std::size_t layer, ParticleStage stage,
                          const Finishing& frames, const std::function<void(const ParticleBlock&)>& take) {
    ParticleLister lister(*plays.front().burst, layer, stage, take);
    for (std::uint32_t i = 0; i < plays.size(); ++i)
        if ((plays[i].muted >> layer & 1U) == 0)
            lister.list(plays[i], i, frames);
    lister.finish();
}

} // namespace shotglass
