shotglass_sources(sources .)
add_library(shotglass_render STATIC ${sources})
target_link_libraries(shotglass_render PUBLIC shotglass_core PRIVATE PkgConfig::epoxy)
target_precompile_headers(shotglass_render PRIVATE ${SHOTGLASS_COMMON_HEADERS} <epoxy/gl.h>)
