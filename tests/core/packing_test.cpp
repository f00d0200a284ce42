#include "core/base/packing.h"
#include "tests/support/support.h"
#include <random>

namespace shotglass::test {

class PackingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noTwoRectanglesShareAPixelOfTheSheet() {
        std::mt19937 random(1);
        for (int round = 0; round < 100; ++round) {
            std::vector<Int2> sizes(random() % 60);
            for (Int2& size : sizes)
                size = Int2(random() % 20, random() % 20);
            const int padding = round % 3;
            const Packing packing = packRectangles(sizes, padding);
            std::set<std::pair<int, int>> taken;
            for (std::size_t i = 0; i < sizes.size(); ++i) {
                const Int2 low = packing.corners[i] - padding;
                const Int2 high = packing.corners[i] + sizes[i] + padding;
                QVERIFY(low.x >= 0 && low.y >= 0 && high.x <= packing.size.x && high.y <= packing.size.y);
                for (int y = low.y; y < high.y; ++y)
                    for (int x = low.x; x < high.x; ++x)
                        QVERIFY(taken.emplace(x, y).second);
            }
        }
    }

    void smallOnesFillTheRoomBesideATallOne() {
        RectanglePacker packer(8);
        QCOMPARE(packer.place({4, 8}), Int2(0, 0));
        QCOMPARE(packer.place({4, 4}), Int2(4, 0));
        QCOMPARE(packer.place({4, 4}), Int2(4, 4));
        QCOMPARE(packer.size(), Int2(8, 8));
    }

    void oneThatIsTooWideGetsRowsOfItsOwn() {
        RectanglePacker packer(8);
        packer.place({2, 3});
        QCOMPARE(packer.place({11, 2}), Int2(0, 3));
        QCOMPARE(packer.place({1, 1}), Int2(0, 5));
        QCOMPARE(packer.size(), Int2(11, 6));
    }
};

SHOTGLASS_SUITE(PackingTest)

} // namespace shotglass::test

#include "packing_test.moc"
