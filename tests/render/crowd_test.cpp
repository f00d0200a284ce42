#include "core/bullet/birth_order.h"
#include "core/flight/collisions.h"
#include "render/renderer.h"
#include "tests/support/support.h"
#include <numeric>

namespace shotglass::test {

/// Very many bullets reach the GPU as columns, and must look as they do when each is listed.
class CrowdTest : public QObject {
    Q_OBJECT

    static constexpr int now = 70'000; ///< Past the tick at which ages start over.

    static BulletStyle styleOf(const std::string& fields) { return {presetOf("bullet", fields)->as<Bullet>()}; }

    /// Over two of llvmpipe's runs, shuffled by removals. One in forty is in view, so that each can be told.
    static BulletField shuffledField(int styles) {
        BulletField field;
        Random random(3);
        for (int i = 0; i < 140'000; ++i) {
            field.add({.position = {random.within(1200), random.within(1000)},
                       .heading = direction(random.within(180)),
                       .speed = random.within(400),
                       .born = now - i % 50,
                       .expires = i % 3 == 0 ? now + 1 + i % 20 : INT_MAX,
                       .style = i % (styles + 1),
                       .hue = random.within(400)});
            field.multiplyBoost(field.size() - 1, i % 7 == 0 ? random.between(0.5, 20) : 1);
            if (i % 2 == 1)
                field.remove(static_cast<std::size_t>(random.unit() * static_cast<double>(field.size())));
        }
        return field;
    }

    static Image pictureOf(BulletDraw batch) {
        DrawList list({400, 300});
        list.background = Color::hex(0x102030);
        list.add(std::move(batch));
        return rendered(list);
    }

private Q_SLOTS:
    void isNotHeldOnceItIsDrawn() {
        const BulletField field = shuffledField(1);
        BulletDraw batch = field.draw({styleOf("'size': 9")}, now);
        const std::weak_ptr<const BulletCrowd> crowd = batch.crowd;
        QVERIFY(!crowd.expired());
        pictureOf(std::move(batch));
        QVERIFY(crowd.expired());
    }

    void looksAsWhenListed_data() {
        const QString living = "'spin': 200, 'life': {'way_in': 'flash', 'way_out': 'fade', 'pulse': 0.2, "
                               "'stretch': 0.3, 'ramp_shift': 0.4}, 'size': 7, ";
        QTest::addColumn<QStringList>("bullets");
        QTest::newRow("additive") << QStringList{"'size': 9, 'hue': 300"};
        QTest::newRow("alpha") << QStringList{"'size': 20, 'blend': 'alpha'"};
        QTest::newRow("mixed") << QStringList{"'size': 20, 'blend': 'alpha'", "'size': 9", "'ramp': 'stock:molten'"};
        QTest::newRow("animated") << QStringList{living + "'blend': 'alpha'", living + "'hue': 90"};
        QTest::newRow("too large for points")
            << QStringList{"'size': 100", living + "'hue': 9", "'size': 3", "'size': 4"};
        QTest::newRow("the same, alpha") << QStringList{"'size': 100, 'blend': 'alpha'", "'size': 9, 'blend': 'alpha'"};
    }
    void looksAsWhenListed() {
        QFETCH(const QStringList, bullets);
        std::vector<BulletStyle> styles;
        for (const QString& fields : bullets)
            styles.push_back(styleOf(utf8(fields)));
        const BoostColors colors{.weakest = {200, 0.4, 0.6}, .strongest = {-30, 1, 1}, .strongestBoost = 8};
        const BulletDraw batch = shuffledField(static_cast<int>(styles.size())).draw(styles, now, colors, 0.4);
        QVERIFY(batch.crowd);
        const Image listed = pictureOf(batch.listed());
        QVERIFY(difference(listed, pictureOf({})) > 100);
        QNEAR(difference(pictureOf(batch), listed), 0, 4);
    }

    void aDrawListKeepsItsMomentWhileTheBulletsGoOn() {
        const Obstacles open{.bounds = Box::around(Vec2(0), Vec2(900)), .styles = {styleOf("'size': 9")}};
        BulletField field = shuffledField(1);
        const BulletDraw batch = field.draw(open.styles, now);
        const Image before = pictureOf(batch);
        stepBullets(field, open, now + 9);
        QVERIFY(pictureOf(field.draw(open.styles, now + 9)) != before);
        field = {};
        QVERIFY(pictureOf(batch) == before);
    }

    void theOrderOfBirthIsThatOfTheSerialNumbers() {
        Random random(8);
        BirthOrder order;
        // From dense numbers to ones so far apart that all are sorted.
        for (const double widestGap : {1, 3, 31, 40, 5000})
            for (const int count : {0, 1, 32, 33, 2000}) {
                BulletColumns bullets;
                for (int i = 0; i < count; ++i) {
                    bullets.nextSerial += static_cast<std::uint32_t>(random.unit() * widestGap);
                    bullets.x.push_back(0);
                    bullets.records.push_back({.serial = bullets.nextSerial++});
                    std::swap(bullets.records.back(), bullets.records[static_cast<std::size_t>(random.unit() * i)]);
                }
                std::vector<std::uint32_t> wanted(count);
                std::iota(wanted.begin(), wanted.end(), 0);
                std::ranges::sort(wanted, {}, [&](std::uint32_t i) { return bullets.records[i].serial; });
                QVERIFY(std::ranges::equal(order.of(bullets), wanted));
            }
    }
};

SHOTGLASS_SUITE(CrowdTest)

} // namespace shotglass::test

#include "crowd_test.moc"
