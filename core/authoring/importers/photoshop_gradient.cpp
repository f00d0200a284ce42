#include "core/authoring/importers/photoshop_gradient.h"

#include "core/authoring/importers/adobe_color.h"
#include "core/authoring/importers/photoshop_blend.h"
#include "core/authoring/importers/photoshop_descriptor.h"
#include "core/base/format_limits.h"
#include "core/base/text.h"

#include <algorithm>

namespace shotglass {
namespace {

constexpr std::size_t mostGradientsInFile = 1024;
/// Positions and the smoothness count up to this.
constexpr double wholeGradient = 4096;

struct StoredGradient {
    std::string name;
    PhotoshopBlend blend;
    bool isNoise = false;
    bool usesBook = false;
    bool usesInk = false;
    bool followsToolbox = false;

    void addColor(PhotoshopBlend::Stop stop, const PhotoshopColor& color) {
        usesBook = usesBook || color.source == PhotoshopColor::Source::Book;
        usesInk = usesInk || color.source == PhotoshopColor::Source::Ink;
        stop.value = color.rgb;
        blend.colors.push_back(stop);
    }
    /// The file does not say what the toolbox held, so these are Photoshop's defaults.
    void addToolboxColor(const PhotoshopBlend::Stop& stop, bool isBackground) {
        followsToolbox = true;
        addColor(stop, {Rgb(isBackground ? 1 : 0)});
    }
    void addOpacity(PhotoshopBlend::Stop stop, double opacity) {
        stop.value = Rgb(opacity);
        blend.opacities.push_back(stop);
    }
};

std::size_t countWithin(std::size_t count, std::size_t limit, const std::string& what) {
    if (count > limit)
        throw Error("there are more " + what + " than the limit of " + std::to_string(limit));
    return count;
}

PhotoshopBlend::Stop storedPlace(double location, double midpoint) {
    return {.at = location / wholeGradient, .midpoint = midpoint / 100};
}

std::vector<StoredGradient> gradientsOfVersion3(ByteReader& file) {
    const auto nextPlace = [&] {
        const double location = file.u32();
        return storedPlace(location, file.u32());
    };
    const auto nextCount = [&] { return countWithin(file.u16(), limits::gradientSegments, "stops in a gradient"); };
    std::vector<StoredGradient> all(countWithin(file.u16(), mostGradientsInFile, "gradients"));
    for (StoredGradient& gradient : all) {
        if (&gradient != all.data())
            file.skip(6);
        // The file does not say in which code page the name is.
        for (const char letter : file.take(file.u8()))
            gradient.name += static_cast<unsigned char>(letter) < 0x80 ? letter : '?';
        for (std::size_t left = nextCount(); left > 0; --left) {
            const PhotoshopBlend::Stop stop = nextPlace();
            const PhotoshopColor color = readPhotoshopColor(file);
            if (const int type = file.u16(); type == 0)
                gradient.addColor(stop, color);
            else
                gradient.addToolboxColor(stop, type == 2);
        }
        for (std::size_t left = nextCount(); left > 0; --left) {
            const PhotoshopBlend::Stop stop = nextPlace();
            gradient.addOpacity(stop, file.u16() / 255.0);
        }
    }
    return all;
}

double describedNumber(const Value& descriptor, const char* key) {
    if (!descriptor[key].isNumber())
        throw Error("the file is damaged: a stop lacks its value " + inQuotes(trimmed(key)) + "; save it again");
    return descriptor[key].number();
}

PhotoshopColor describedColor(const Value& color) {
    using Source = PhotoshopColor::Source;
    const auto of = [&](const char* key) { return describedNumber(color, key); };
    const std::string& model = color[descriptorClass].text();
    if (model == "RGBC" && color.find("redFloat"))
        return {Rgb(of("redFloat"), of("greenFloat"), of("blueFloat"))};
    if (model == "RGBC")
        return {Rgb(of("Rd  "), of("Grn "), of("Bl  ")) / 255.0};
    if (model == "HSBC")
        return {fromHsv({of("H   "), of("Strt") / 100, of("Brgh") / 100})};
    if (model == "LbCl")
        return {fromCieLab(of("Lmnc"), of("A   "), of("B   "))};
    if (model == "CMYC")
        return {fromInks(glm::dvec4(of("Cyn "), of("Mgnt"), of("Ylw "), of("Blck")) / 100.0), Source::Ink};
    if (model == "Grsc")
        return {fromInks({0, 0, 0, of("Gry ") / 100}), Source::Ink};
    if (model != "BkCl")
        throw Error("the file is damaged, or has a colour model that is not supported; save its colours as RGB");
    return {.source = Source::Book};
}

StoredGradient describedGradient(const Value& described) {
    const auto place = [](const Value& stop) {
        return storedPlace(describedNumber(stop, "Lctn"), describedNumber(stop, "Mdpn"));
    };
    StoredGradient gradient{.name = described["Nm  "].text(), .isNoise = described["GrdF"].text() == "ClNs"};
    // Adobe's own names are "$$$/key/for/translation=Name".
    if (gradient.name.starts_with("$$$/"))
        gradient.name.erase(0, gradient.name.find('=') + 1);
    gradient.blend.smoothness = described["Intr"].number() / wholeGradient;
    countWithin(std::max(described["Clrs"].items().size(), described["Trns"].items().size()), limits::gradientSegments,
                "stops in a gradient");
    for (const Value& stop : described["Clrs"].items()) {
        if (const std::string& type = stop["Type"].text(); type == "FrgC" || type == "BckC")
            gradient.addToolboxColor(place(stop), type == "BckC");
        else
            gradient.addColor(place(stop), describedColor(stop["Clr "]));
    }
    for (const Value& stop : described["Trns"].items())
        gradient.addOpacity(place(stop), describedNumber(stop, "Opct") / 100);
    return gradient;
}

std::vector<StoredGradient> gradientsOfVersion5(ByteReader& file) {
    file.skip(4);
    const Value root = readDescriptor(file);
    std::vector<StoredGradient> all;
    all.reserve(countWithin(root["GrdL"].items().size(), mostGradientsInFile, "gradients"));
    for (const Value& item : root["GrdL"].items())
        all.push_back(describedGradient(item["Grad"]));
    return all;
}

/// "red-green" for "Red, Green".
std::string gradientFileName(const std::string& name) {
    constexpr std::size_t longest = 60;
    std::string plain;
    for (const std::string& letter : characters(lowerCase(name))) {
        if (plain.size() >= longest)
            break;
        // Four bytes are mostly an emoji, which is left out.
        if (letter.size() == 2 || letter.size() == 3 || (letter >= "a" && letter <= "z") ||
            (letter >= "0" && letter <= "9"))
            plain += letter;
        else if (!plain.empty() && !plain.ends_with('-'))
            plain += '-';
    }
    return plain.substr(0, plain.find_last_not_of('-') + 1);
}

GradientFile fittedGradient(const StoredGradient& stored) {
    const std::string subject = "the gradient " + inQuotes(stored.name);
    if (stored.blend.colors.empty())
        throw Error("the file is damaged: " + subject + " has no colours; save it again");
    GradientFile gradient{.name = gradientFileName(stored.name), .stops = stopsOfBlend(stored.blend)};
    if (stored.followsToolbox)
        gradient.warnings.push_back(subject + " follows Photoshop's foreground or background colour; black and white "
                                              "were used");
    if (stored.usesInk)
        gradient.warnings.push_back(subject + " has CMYK or grey stops, which were converted without a print profile; "
                                              "save them as RGB for exact colours");
    return gradient;
}

std::string whyLeftOut(const StoredGradient& stored) {
    return "the gradient " + inQuotes(stored.name) +
           (stored.isNoise
                ? " is a noise gradient, which is not read; draw it across a PNG and import that as a ramp"
                : " takes colours from a colour book, such as Pantone's, so it is not read; save them as RGB");
}

} // namespace

bool isPhotoshopGradient(std::string_view bytes) {
    using namespace std::string_view_literals;
    return bytes.starts_with("8BGR\0"sv);
}

std::vector<GradientFile> readPhotoshopGradients(std::string_view bytes) {
    if (bytes.size() > limits::textFileBytes)
        throw Error(std::to_string(bytes.size()) + " bytes are past the limit of " +
                    std::to_string(limits::textFileBytes >> 20U) + " MiB for gradients; save fewer in one file");
    ByteReader file(bytes, ByteReader::Order::BigEndian);
    file.skip(4);
    const int version = file.u16();
    if (version != 3 && version != 5)
        throw Error("version " + std::to_string(version) +
                    " of Photoshop's gradients is not supported; expected 3 or 5");
    std::vector<GradientFile> gradients;
    std::vector<std::string> leftOut;
    for (const StoredGradient& stored : version == 3 ? gradientsOfVersion3(file) : gradientsOfVersion5(file)) {
        if (stored.isNoise || stored.usesBook)
            leftOut.push_back(whyLeftOut(stored));
        else
            gradients.push_back(fittedGradient(stored));
    }
    if (gradients.empty())
        throw Error(leftOut.empty() ? "the file holds no gradients" : leftOut.front());
    gradients.front().warnings.insert(gradients.front().warnings.end(), leftOut.begin(), leftOut.end());
    return gradients;
}

} // namespace shotglass
