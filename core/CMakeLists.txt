shotglass_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/core/(\\./)?authoring/")
if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/(api/|gif_reader|jpeg_reader|krita_reader|zip_archive)")
endif()
add_library(shotglass_core STATIC ${sources})
add_library(Shotglass::core ALIAS shotglass_core)
set_target_properties(shotglass_core PROPERTIES EXPORT_NAME core)
shotglass_embed(shotglass_core FUNCTION resources HEADER core/base/resources.h
    FOLDERS resources/shaders resources/stock resources/format-1)
target_include_directories(shotglass_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(shotglass_core INTERFACE cxx_std_17)
target_compile_definitions(shotglass_core PRIVATE SHOTGLASS_VERSION="${PROJECT_VERSION}")
target_link_libraries(shotglass_core
    PUBLIC $<BUILD_INTERFACE:glm::glm>
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json> $<BUILD_INTERFACE:FastFloat::fast_float> ZLIB::ZLIB
        PNG::PNG pugixml::pugixml)
if(NOT EMSCRIPTEN)
    target_link_libraries(shotglass_core PRIVATE JPEG::JPEG PkgConfig::minizip)
endif()
if(SHOTGLASS_SANITIZE)
    target_link_options(shotglass_core INTERFACE -fsanitize=address,undefined)
endif()
find_path(SHOTGLASS_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
# Of WebSocket++, only this header is used.
find_path(SHOTGLASS_BASE64_INCLUDE_DIR base64.hpp PATH_SUFFIXES websocketpp/base64 REQUIRED)
set_source_files_properties(base/text_encoding.cpp PROPERTIES
    INCLUDE_DIRECTORIES "${SHOTGLASS_UTFCPP_INCLUDE_DIR};${SHOTGLASS_BASE64_INCLUDE_DIR}" SKIP_PRECOMPILE_HEADERS ON)
find_path(SHOTGLASS_STB_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(shotglass_core SYSTEM PRIVATE ${SHOTGLASS_STB_INCLUDE_DIR})
target_precompile_headers(shotglass_core PRIVATE ${SHOTGLASS_COMMON_HEADERS})
if(NOT MSVC)
    set_source_files_properties(flight/bullet_field.cpp flight/returning.cpp PROPERTIES
        COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)
endif()

# What only the editor and the commands need.
if(SHOTGLASS_EDITOR)
    shotglass_sources(sources authoring)
    add_library(shotglass_authoring STATIC ${sources})
    shotglass_embed(shotglass_authoring FUNCTION editorResources HEADER core/authoring/editor_resources.h
        FOLDERS resources/icons resources/theme resources/pack resources/atlas runtimes/love runtimes/godot4
            runtimes/js include/shotglass ${SHOTGLASS_ICON_PICTURES})
    target_link_libraries(shotglass_authoring PUBLIC shotglass_core PRIVATE PNG::PNG ZLIB::ZLIB pugixml::pugixml)
    # Optimised in a debug build too, where the search would take minutes.
    if(NOT MSVC)
        set_source_files_properties(authoring/fairness/gap_grid.cpp authoring/fairness/planner.cpp
            authoring/fairness/fairness.cpp authoring/fairness/refuge.cpp
            PROPERTIES COMPILE_OPTIONS "-O3;-fno-trapping-math" SKIP_PRECOMPILE_HEADERS ON)
    endif()
    target_precompile_headers(shotglass_authoring PRIVATE ${SHOTGLASS_COMMON_HEADERS})
endif()
