#include "app/project/import.h"
#include "app/project/project.h"
#include "core/authoring/importers/gradient_file.h"
#include "core/base/text.h"
#include "core/preset/paths.h"
#include "tests/formats/file_bytes.h"

#include <bit>

namespace shotglass::test {
namespace grd {

using Parts = std::vector<std::string>;

std::string key(const std::string& name) {
    return big(4, {name.size() == 4 ? 0 : std::ssize(name)}) + name;
}
std::string text(std::u16string_view letters) {
    std::string bytes = big(4, {std::ssize(letters) + 1});
    for (const char16_t letter : letters)
        bytes += big(2, {letter});
    return bytes + zeros(2);
}
std::string number(const std::string& name, double value) {
    return key(name) + "doub" + big(8, {std::bit_cast<long long>(value)});
}
std::string choice(const std::string& name, const std::string& value) {
    return key(name) + "enum" + key(name) + key(value);
}
std::string counted(const Parts& parts) {
    return big(4, {std::ssize(parts)}) + join(parts, "");
}
std::string object(const std::string& type, const Parts& members) {
    return "Objc" + text(u"") + key(type) + counted(members);
}
std::string rgb(double red, double green, double blue) {
    return object("RGBC", {number("Rd  ", red), number("Grn ", green), number("Bl  ", blue)});
}
std::string placed(int at, int midpoint, Parts members) {
    members.push_back(key("Lctn") + "long" + big(4, {at}));
    members.push_back(key("Mdpn") + "long" + big(4, {midpoint}));
    return object("Clrt", members);
}
std::string stop(int at, const std::string& color, int midpoint = 50) {
    return placed(at, midpoint, {key("Clr ") + color, choice("Type", "UsrS")});
}
std::string opacity(int at, double percent) {
    return placed(at, 50, {key("Opct") + "UntF#Prc" + big(8, {std::bit_cast<long long>(percent)})});
}
std::string named(std::u16string_view name, Parts members) {
    members.push_back(key("Nm  ") + "TEXT" + text(name));
    return object("Grdn", {key("Grad") + object("Grdn", members)});
}
std::string solid(std::u16string_view name, const Parts& colors, const Parts& opacities = {}, double smoothness = 0) {
    return named(name, {choice("GrdF", "CstS"), number("Intr", smoothness), key("Clrs") + "VlLs" + counted(colors),
                        key("Trns") + "VlLs" + counted(opacities)});
}
std::string file(const Parts& gradients) {
    return "8BGR" + big(2, {5, 0, 16}) + object("null", {key("GrdL") + "VlLs" + counted(gradients)}).substr(4);
}

} // namespace grd

class PhotoshopGradientTest : public QObject {
    Q_OBJECT

    static QString stopsText(const GradientFile& gradient) {
        QStringList parts;
        for (const RampStop& stop : gradient.stops)
            parts << QString::number(stop.at) + qt(stop.color.text());
        return parts.join(' ');
    }
    static GradientFile only(const std::string& gradient) { return readGradientFile(grd::file({gradient})).at(0); }
    static std::string refusal(const std::string& bytes) {
        return isGradientFile(bytes) ? errorOf([&] { readGradientFile(bytes); }) : "not recognised";
    }
    static bool isNear(const GradientFile& gradient, double at, Rgba levels) {
        const Rgba error = glm::abs(Ramp{gradient.stops}.colorAt(at).unit() * 255.0 - levels);
        return std::max({error.r, error.g, error.b, error.a}) <= 2;
    }
    static std::string several() {
        using namespace grd;
        return file({solid(u"Plain", {stop(0, rgb(1, 1, 1))}), named(u"Static", {choice("GrdF", "ClNs")}),
                     solid(u"$$$/Presets/Key=Red, Green", {stop(0, rgb(2, 2, 2))}),
                     solid(u"../\u0416\u65e5: 2", {stop(0, rgb(3, 3, 3))})});
    }

private Q_SLOTS:
    void aMidpointBelongsToTheStopAfterIt() {
        using namespace grd;
        QCOMPARE(stopsText(only(solid(u"", {stop(4096, rgb(200, 0, 0), 25), stop(0, rgb(0, 0, 0), 80)}))),
                 "0#000000 0.25#640000 1#c80000");
    }

    void opacityHasStopsOfItsOwn() {
        using namespace grd;
        QCOMPARE(stopsText(only(solid(u"", {stop(1024, rgb(0, 0, 0)), stop(3072, rgb(0, 200, 0))},
                                      {opacity(2048, 100), opacity(4096, 20)}))),
                 "0#000000 0.25#000000 0.5#006400 0.75#00c80099 1#00c80033");
    }

    void smoothnessEasesColourAndOpacity() {
        using namespace grd;
        for (const double smoothness : {0.0, 0.5, 1.0}) {
            const GradientFile gradient = only(solid(u"", {stop(0, rgb(0, 0, 0)), stop(4096, rgb(255, 0, 0))},
                                                     {opacity(0, 100), opacity(4096, 0)}, 4096 * smoothness));
            for (int i = 0; i <= 255; ++i) {
                const double t = i / 255.0;
                const double level = 255 * (t + smoothness * (1.5 * t * t - t * t * t - 0.5 * t));
                QVERIFY(isNear(gradient, t, {level, 0, 0, 255 - level}));
            }
        }
        // Halfway along a span, a Catmull-Rom spline is (9 (b + c) - a - d) / 16.
        const GradientFile four = only(solid(
            u"",
            {stop(0, rgb(0, 0, 0)), stop(1024, rgb(160, 0, 0)), stop(2048, rgb(160, 0, 0)), stop(3072, rgb(0, 0, 0))},
            {}, 4096));
        QVERIFY(isNear(four, 0.375, {180, 0, 0, 255}));
    }

    void stripesStayHardAndFlat() {
        using namespace grd;
        const std::string dark = rgb(64, 64, 64);
        const std::string light = rgb(192, 192, 192);
        QCOMPARE(stopsText(only(
                     solid(u"", {stop(0, dark), stop(2048, dark), stop(2048, light), stop(4096, light)}, {}, 4096))),
                 "0#404040 0.5#404040 0.5#c0c0c0 1#c0c0c0");
    }

    void readsEachColourModel() {
        using namespace grd;
        const auto read = [](const std::string& type, const Parts& values) {
            const GradientFile gradient = only(solid(u"", {stop(0, object(type, values))}));
            return qt(gradient.stops.at(0).color.text()) + (gradient.warnings.empty() ? "" : " warned");
        };
        QCOMPARE(read("HSBC", {number("H   ", 240), number("Strt", 50), number("Brgh", 80)}), "#6666cc");
        QCOMPARE(read("LbCl", {number("Lmnc", 54.29), number("A   ", 80.81), number("B   ", 69.89)}), "#ff0000");
        QCOMPARE(read("RGBC", {number("redFloat", 1), number("greenFloat", 0.2), number("blueFloat", 0)}), "#ff3300");
        QCOMPARE(read("CMYC", {number("Cyn ", 100), number("Mgnt", 0), number("Ylw ", 50), number("Blck", 20)}),
                 "#00cc66 warned");
        QCOMPARE(read("Grsc", {number("Gry ", 20)}), "#cccccc warned");
        const GradientFile toolbox = only(
            solid(u"Tools", {placed(0, 50, {choice("Type", "FrgC")}), placed(4096, 50, {choice("Type", "BckC")})}));
        QCOMPARE(stopsText(toolbox), "0#000000 1#ffffff");
        QCONTAINS(toolbox.warnings.at(0), "\"Tools\" follows Photoshop's foreground");
    }

    void readsVersion3() {
        const std::string first = "\3One" + big(2, {2}) + big(4, {0, 50}) + big(2, {0, 0, 0, 0, 0, 0}) +
                                  big(4, {4096, 25}) + big(2, {0, 0xc8c8, 0, 0, 0, 0}) + big(2, {1}) + big(4, {0, 50}) +
                                  big(2, {51}) + zeros(6);
        const std::string second = "\3Two" + big(2, {1}) + big(4, {0, 50}) + big(2, {0, 0, 0, 0, 0, 2}) + zeros(8);
        const std::vector<GradientFile> all = readGradientFile("8BGR" + big(2, {3, 2}) + first + second);
        QCOMPARE(stopsText(all.at(0)), "0#00000033 0.25#64000033 1#c8000033");
        QCOMPARE(all.at(1).name, "two");
        QCOMPARE(stopsText(all.at(1)), "0#ffffff 1#ffffff");
    }

    void readsRealFiles() {
        NEEDS_SHARED();
        // The values are read from the files' bytes by hand.
        const auto ten = readGradientFile(bytesOfFile(sharedPath("data/photoshop/35.grd")));
        QCOMPARE(ten.size(), 10U);
        QVERIFY(isNear(ten[0], 0, {255, 254, 255, 255}) && isNear(ten[0], 1746.0 / 4096, {255, 164, 74, 255}));
        QVERIFY(isNear(ten[0], 3183.0 / 4096, {255, 199, 135, 255}) && isNear(ten[0], 1, {0, 0, 0, 0}));
        QVERIFY(Ramp{ten[0].stops}.colorAt(2681.0 / 4096).a <= 2);
        QVERIFY(isNear(ten[9], 1733.0 / 4096, {253, 255, 74, 255}));
        const auto one = readGradientFile(bytesOfFile(sharedPath("data/photoshop/my-custom-gradient-3-rgb.grd")));
        QCOMPARE(one.at(0).name, "my-custom-gradient-3-rgb");
        QVERIFY(isNear(one[0], 0.1, {255, 255, 255, 255}) && isNear(one[0], 0.5, {255, 238, 52, 255}));
        QVERIFY(isNear(one[0], 3245.0 / 4096, {27, 236, 42, 255}) && isNear(one[0], 1, {0, 0, 0, 255}));
    }

    void namesWhatItCannotRead() {
        using namespace grd;
        QCONTAINS(refusal(file({named(u"Static", {choice("GrdF", "ClNs")})})), "\"Static\" is a noise gradient");
        QCONTAINS(refusal(file({solid(u"Inks", {stop(0, object("BkCl", {}))})})),
                  "\"Inks\" takes colours from a colour book");
        QCONTAINS(refusal(file({solid(u"", {stop(0, rgb(NAN, 0, 0))})})), "not a usable number");
        QCONTAINS(refusal(file({solid(u"", {stop(0, object("RGBC", {}))})})), "a stop lacks its value");
        QCONTAINS(refusal(file({})), "no gradients");
        QCONTAINS(refusal("8BGR" + big(2, {9})), "version 9");
        QCONTAINS(refusal("8BGR" + big(2, {3, 1025})), "limit of 1024");
        QCONTAINS(refusal(file({}) + zeros(8 << 20)), "limit of 8 MiB");
        QCONTAINS(refusal(file({join(Parts(40, "VlLs" + big(4, {1})), "")})), "limit of 32");
        const std::string whole = several();
        for (std::size_t size = 5; size < whole.size(); ++size)
            QCONTAINS(refusal(whole.substr(0, size)), "ends too early");
    }

    void saysHowToSaveOtherGradientFormats() {
        const Folder folder;
        const auto importing = [&](const std::string& bytes) {
            return shotglass({"import", folder.write("sky", bytes), "--as", "ramp", "-o", folder.path("a.json")});
        };
        const std::string svg = "><linearGradient><stop offset='0' stop-color='red'/></linearGradient></svg>";
        for (const std::string& bytes : std::vector<std::string>{
                 "background: Linear-Gradient(\n#f00 0%,\n#00f 100%);", "<gradient type=\"segment\">",
                 "[gd_resource type=\"Gradient\" format=3]", "<svg" + svg, "<svg width='8' height='8'" + svg})
            QCONTAINS(importing(bytes).err, "a gradient as GIMP's .ggr");
    }

    void theCommandWritesEachGradientOrOne() {
        const Folder folder;
        const std::string source = folder.write("set.grd", several());
        const auto color = [&](const std::string& name) { return folder.json(name).at("/stops/0/color").text(); };
        const Run run = shotglass({"import", source, "-o", folder.path("x.ramp.json")});
        QSUCCEEDS(run);
        QCONTAINS(run.err, "\"Static\" is a noise gradient");
        QCOMPARE(color("x.ramp.json"), "#010101");
        QCOMPARE(color("x-1-red-green.ramp.json"), "#020202");
        QCOMPARE(color("x-2-\u0416\u65e5-2.ramp.json"), "#030303");
        QSUCCEEDS(shotglass({"import", source, "--row", "1", "-o", folder.path("y.json")}));
        QCOMPARE(color("y.json"), "#020202");
        QCOMPARE(listFolder(folder.path()).files.size(), 5U);
        QCONTAINS(shotglass({"import", source, "--row", "3", "-o", folder.path("z.json")}).err, "expected 0 to 2");
    }

    void aProjectNamesItsRampsAfterTheGradients() {
        const Folder folder;
        Project project;
        project.open(folder.path());
        Loader reader(project.host);
        const std::string beside = folder.path("imported.json");
        std::vector<std::string> names;
        std::vector<std::string> warnings;
        project.edit("Import", [&](Draft& draft) {
            for (const Imported& ramp : importFile(reader, folder.write("set.grd", several()), "ramp", beside)) {
                names.push_back(presetName(draft.create(folder.path(), ramp.name, ramp.document, beside)));
                warnings.insert(warnings.end(), ramp.warnings.begin(), ramp.warnings.end());
            }
        });
        QCOMPARE(join(names, " "), "plain red-green \u0416\u65e5-2");
        QCOMPARE(warnings.size(), 1U);
    }
};

SHOTGLASS_SUITE(PhotoshopGradientTest)

} // namespace shotglass::test

#include "photoshop_gradient_test.moc"
