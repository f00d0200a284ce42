#include "app/project/project.h"
#include "core/fields/declare.h"
#include "core/play/replay_files.h"
#include "tests/support/support.h"

namespace shotglass::test {

class FieldsTest : public QObject {
    Q_OBJECT

    struct Later {
        double gravity = 0;
    };

    template <class Work>
    static bool isRefusedAsAMistake(Work work) {
        try {
            work();
        } catch (const std::logic_error&) {
            return true;
        }
        return false;
    }

private Q_SLOTS:
    void theValueAtAReferenceIsItsPreset() {
        const LoadedPtr shield = presetOf("shield", "'sprite': {'cell': 5}");
        QVERIFY(valueAt(shield->kind->root, shield->preset.get(), "/sprite") == &*shield->as<Shield>()->sprite);
    }

    void membersGiveTheirPointers() {
        QCOMPARE(pointerTo(&Bullet::hitRadius), "/hit_radius");
        QCOMPARE(pointerTo(&Arena::enemies, 2, &Enemy::pattern, &Pattern::layers, 0, &PatternLayer::turnRate),
                 "/enemies/2/pattern/layers/0/turn_rate");
        QCOMPARE(choiceName(&Bullet::accept, Bullet::Concern::LookAlike), "look_alike");
        QVERIFY(isRefusedAsAMistake([] { pointerTo(&Ramp::bakedRow); }));
    }

    void aWrongAddressIsNeverASilentZero() {
        Project project;
        QCOMPARE(Draft(project).get("stock:hull", "/stretch/1").number(), 1);
        QVERIFY(isRefusedAsAMistake([&] { Draft(project).get("stock:hull", "/radios"); }));
        QVERIFY(isRefusedAsAMistake([&] { Draft(project).set("stock:hull", "/sprite/cel", 2); }));
        QVERIFY(isRefusedAsAMistake([] { Value(Value::Array{1, 2}).with("/2", 3); }));
    }

    void aNewFieldAtItsDefaultKeepsAReplayValid() {
        const LoadedPtr arena = load("stock:demo");
        const std::string recorded = gameplayDigest(arena->kind->root, arena->document);
        // A later release, in which both the arena and each enemy have one more field.
        const Field gravity = field("gravity", &Later::gravity, "");
        Fields ofEnemy = Enemy::fields();
        ofEnemy.push_back(gravity);
        Field enemy = *fieldOf(&Arena::enemies).item;
        enemy.members = &ofEnemy;
        Fields ofArena = Arena::fields();
        std::ranges::find(ofArena, "enemies", &Field::key)->item = std::make_shared<const Field>(enemy);
        ofArena.push_back(gravity);
        const Field root{.sort = Field::Sort::Group, .members = &ofArena};

        const Value completed = arena->document.with("/gravity", 0).with("/enemies/0/gravity", 0);
        QCOMPARE(gameplayDigest(root, completed), recorded);
        QVERIFY(gameplayDigest(root, completed.with("/gravity", 9)) != recorded);
        QVERIFY(gameplayDigest(root, completed.with("/enemies/0/gravity", 9)) != recorded);
    }
};

SHOTGLASS_SUITE(FieldsTest)

} // namespace shotglass::test

#include "fields_test.moc"
