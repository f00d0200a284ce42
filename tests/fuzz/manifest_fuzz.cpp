// What an output folder keeps: its manifest, and the bundle of an atlas or a game.
#include "app/export/bundle/bundle.h"
#include "app/export/records/manifest.h"
#include "tests/fuzz/checksums.h"
#include "tests/fuzz/fuzz.h"

namespace shotglass::fuzz {

void tryInput(std::string_view bytes) {
    const std::string written = Manifest::parse(std::string(bytes)).text();
    requireOf("a manifest that was written can be read", [&] { return !Manifest::parse(written).text().empty(); });

    Bundle bundle;
    bundle.parts = soundPartsOfBundle(withChecksums(bytes));
    requireOf("a bundle is read as it was written",
              [&] { return bundleText(readBundle(bundle.text())) == bundle.text(); });
    Loader loader(bundle);
    for (const auto& part : bundle.parts)
        if (!hasErrors(loader.allProblems(part.first)))
            requireOf("a sound preset has a digest", [&] { return bundle.digestOf(part.first).size() == 16; });
}

} // namespace shotglass::fuzz
