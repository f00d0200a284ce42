#pragma once

#include "core/preset/host.h"

namespace shotglass {

/// Gives a pack's images as the editor decoded them.
class PackHost : public Host {
public:
    explicit PackHost(std::string folder) : pack(std::move(folder)) {}

    Picture decodeImage(std::string_view bytes) override;

private:
    std::string pack;
};

} // namespace shotglass
