#include "app/export/targets/targets.h"
#include "core/base/sheet_layout.h"
#include "core/fields/pointer.h"
#include "tests/support/support.h"

namespace shotglass::test {

class ExportTablesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyEffectHasOneEntry() {
        std::vector<std::string> listed;
        for (const EffectExport& effect : effectExports())
            listed.push_back(effect.kind);
        QCOMPARE(listed, effectKinds());
    }

    void everyEntryIsComplete() {
        for (const EffectExport& effect : effectExports())
            QVERIFY2(targetOf(effect.usualTarget).takes(effect.kind), effect.kind.c_str());
    }

    void storedJobsKnowTheSameTargets() {
        QCOMPARE(targetNames(), fieldOf(&ExportJob::to).choices);
        for (const Target& target : targets())
            QCOMPARE(&targetOf(target.id), &target);
    }

    void helpNamesEveryTarget() {
        const std::string help = shotglass({"export", "--help"}).out;
        for (const Target& target : targets())
            QCONTAINS(help, " " + target.name);
    }

    void aTargetThatIsGoneNamesItsSuccessor() {
        const Folder folder;
        const Run run = shotglass({"export", "stock:ember", "--to", "godot", "-o", folder.path("out")});
        QCOMPARE(run.status, 2);
        QCONTAINS(run.err, "did you mean \"godot4\"");
    }

    void everyEffectReachesEveryTargetThatTakesIt() {
        const Folder folder;
        for (const Target& target : targets()) {
            std::vector<std::string> call{
                "export", "--to", target.name, "--frames", "1", "--size", "32x32", "-o", folder.path(target.name)};
            for (const std::string& kind : target.kinds)
                call.push_back(findKind(kind)->starter);
            // Only ./dev web builds that player, and it also plays what is exported.
            const Run run = shotglass(call);
            if (target.id == ExportTarget::Web && run.status != 0)
                QCONTAINS(run.err, "player is missing; ./dev web builds it");
            else if (target.id == ExportTarget::Js && run.status != 0)
                QCONTAINS(run.err, "JavaScript is missing; ./dev libraries");
            else
                QSUCCEEDS(run);
        }
    }

    void sheetLayoutsChooseTheirColumns() {
        const Int2 frame(8, 8);
        QCOMPARE(SheetLayout::widest(frame, 9, 1, 50).columns, 5);
        QCOMPARE(SheetLayout::widestFull(frame, 8, 1, 50).columns, 4);
        const auto square = SheetLayout::squarest(frame, 7, 1, 50);
        QVERIFY(square.size() == Int2(30, 30));
        QVERIFY(square.corner(5) == Int2(21, 11));
    }
};

SHOTGLASS_SUITE(ExportTablesTest)

} // namespace shotglass::test

#include "export_tables_test.moc"
