shotglass_sources(sources .)
add_library(shotglass_core STATIC ${sources})
shotglass_embed_resources(shotglass_core)
target_include_directories(shotglass_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_definitions(shotglass_core PRIVATE SHOTGLASS_VERSION="${PROJECT_VERSION}")
target_link_libraries(shotglass_core
    PUBLIC $<BUILD_INTERFACE:glm::glm>
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> ZLIB::ZLIB)
target_precompile_headers(shotglass_core PRIVATE ${SHOTGLASS_COMMON_HEADERS})
set_source_files_properties(bullet/bullet_field.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CONFIG:Release>:-O3> SKIP_PRECOMPILE_HEADERS ON)
