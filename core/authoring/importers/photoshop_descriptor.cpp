#include "core/authoring/importers/photoshop_descriptor.h"

#include "core/base/limits.h"
#include "core/base/text_encoding.h"

#include <bit>
#include <cmath>

namespace shotglass {
namespace {

std::string descriptorKey(ByteReader& file) {
    const std::size_t length = file.u32();
    return std::string(file.take(length == 0 ? 4 : length));
}

/// UTF-16 with no byte order mark, up to any zero that ends it.
std::string descriptorText(ByteReader& file) {
    const std::string text = utf8Text("\xfe\xff" + std::string(file.take(std::size_t{2} * file.u32())));
    return text.substr(0, text.find('\0'));
}

double descriptorNumber(ByteReader& file) {
    const std::uint64_t high = file.u32();
    const auto number = std::bit_cast<double>(high << 32U | file.u32());
    if (std::isnan(number) || std::abs(number) > 1e12)
        throw Error("the file is damaged: it holds something that is not a usable number; save it again");
    return number;
}

Value descriptorItem(ByteReader& file, std::size_t depth);

Value descriptorObject(ByteReader& file, std::size_t depth) {
    descriptorText(file);
    Value::Object members{{descriptorClass, descriptorKey(file)}};
    for (std::uint32_t left = file.u32(); left > 0; --left) {
        std::string key = descriptorKey(file);
        members.emplace_back(std::move(key), descriptorItem(file, depth + 1));
    }
    return Value::object(std::move(members));
}

Value descriptorItem(ByteReader& file, std::size_t depth) {
    if (depth > limits::nesting)
        throw Error("the file is nested deeper than the limit of " + std::to_string(limits::nesting));
    const std::string_view type = file.take(4);
    if (type == "Objc" || type == "GlbO")
        return descriptorObject(file, depth);
    if (type == "VlLs") {
        Value::Array items;
        for (std::uint32_t left = file.u32(); left > 0; --left)
            items.push_back(descriptorItem(file, depth + 1));
        return items;
    }
    if (type == "TEXT")
        return descriptorText(file);
    if (type == "long")
        return static_cast<int>(file.u32());
    if (type == "bool")
        return file.u8() != 0;
    if (type == "doub")
        return descriptorNumber(file);
    if (type == "UntF") {
        file.skip(4);
        return descriptorNumber(file);
    }
    if (type == "enum") {
        descriptorKey(file);
        return descriptorKey(file);
    }
    if (type != "tdta" && type != "alis")
        throw Error("the file is damaged, or holds a kind of value that is not supported; save it again");
    file.skip(file.u32());
    return {};
}

} // namespace

Value readDescriptor(ByteReader& file) {
    return descriptorObject(file, 0);
}

} // namespace shotglass
