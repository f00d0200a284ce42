#include "core/base/json.h"
#include "core/preset/loader.h"
#include "tests/fuzz/fuzz.h"

namespace shotglass::fuzz {
namespace {

/// Every path holds the input, so a preset can refer to itself, and every image is one small animation.
class InputHost : public Host {
public:
    explicit InputHost(std::string_view bytes) : input(bytes) {}

    std::string read(const std::string& /*path*/, std::size_t /*limit*/) override { return std::string(input); }
    Picture decodeImage(std::string_view /*bytes*/) override {
        const auto image = std::make_shared<const Image>(Int2(6, 4), white);
        return {.frames = {{image}, {image}}, .tags = {{"idle", 0, 1}}};
    }

private:
    std::string_view input;
};

} // namespace

void tryInput(std::string_view bytes) {
    InputHost host(bytes);
    Loader loader(host);
    const LoadedPtr loaded = loader.require("input.json");
    const std::string saved = documentText(loaded->document);
    requireOf("saving twice gives the same bytes", [&] {
        const LoadedPtr again = loader.link("input.json", parseJson(saved));
        return !hasErrors(again->problems) && documentText(again->document) == saved;
    });
}

} // namespace shotglass::fuzz
