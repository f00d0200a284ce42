find_path(SHOTGLASS_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
# Of WebSocket++, only this header is used.
find_path(SHOTGLASS_BASE64_INCLUDE_DIR base64.hpp PATH_SUFFIXES websocketpp/base64 REQUIRED)
find_path(SHOTGLASS_STB_INCLUDE_DIR stb_rect_pack.h PATH_SUFFIXES stb REQUIRED)

shotglass_sources(unclaimed .)
list(FILTER unclaimed EXCLUDE REGEX "/core/(\\./)?authoring/")

# Makes objects of the files that match a pattern and that no earlier part has. No batch mixes two parts.
function(shotglass_core_part target pattern)
    set(sources ${unclaimed})
    list(FILTER sources INCLUDE REGEX "/core/(\\./)?(${pattern})")
    list(REMOVE_ITEM unclaimed ${sources})
    set(unclaimed ${unclaimed} PARENT_SCOPE)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${sources})
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/include)
    target_include_directories(${target} SYSTEM PRIVATE ${SHOTGLASS_STB_INCLUDE_DIR})
    target_link_libraries(${target} PRIVATE glm::glm nlohmann_json::nlohmann_json FastFloat::fast_float ZLIB::ZLIB
        PNG::PNG pugixml::pugixml)
    shotglass_droppable(${target})
    # Unoptimised, sanitised code makes the tests take longer than the optimiser does.
    target_compile_options(${target} PRIVATE $<$<BOOL:${SHOTGLASS_SANITIZE}>:-O1>)
endfunction()

shotglass_core_part(shotglass_every_reader
    "formats/((every|bmp|gif|jpeg|krita|photoshop|tga)_reader|zip_archive|aseprite/(parse|flatten))")
shotglass_core_part(shotglass_png_reader_alone "formats/png_reader_alone")
shotglass_core_part(shotglass_interfaces "(api|c)/")
# With the files that do little but declare a preset's fields.
set(declaring arena/arena arena/cast arena/foes attachment/attachment attachment/.*_scene bullet/bullet bullet/bullet_art
    bullet/burst bullet/burst_layer bullet/burst_scene lens/diagram lens/lens pattern/layer pattern/pattern pattern/step
    pattern/variation sprite/font sprite/sprite)
list(JOIN declaring "|" declaring)
shotglass_core_part(shotglass_loading
    "(bulletml|fields|play|preset|program|sheet)/|(.*_(code|compiler|cost)|${declaring})\\.cpp")
shotglass_core_part(shotglass_bullets "(bullet|commands|flight)/")
shotglass_core_part(shotglass_rest ".")

shotglass_embed(shotglass_rest FUNCTION resources HEADER core/base/resources.h
    FOLDERS resources/shaders resources/stock resources/format-1)
target_compile_definitions(shotglass_rest PRIVATE SHOTGLASS_VERSION="${PROJECT_VERSION}")
target_precompile_headers(shotglass_rest PRIVATE ${SHOTGLASS_COMMON_HEADERS})
set_source_files_properties(base/text_encoding.cpp PROPERTIES
    INCLUDE_DIRECTORIES "${SHOTGLASS_UTFCPP_INCLUDE_DIR};${SHOTGLASS_BASE64_INCLUDE_DIR}" SKIP_PRECOMPILE_HEADERS ON)
if(NOT MSVC)
    # The games' library must be small. What runs once is always compiled for size, and what runs for each bullet never.
    target_compile_options(shotglass_loading PRIVATE $<$<CONFIG:Release>:-Os>
        "$<$<AND:$<CONFIG:MinSizeRel>,$<CXX_COMPILER_ID:Clang>>:SHELL:-Xclang -Oz>")
    target_compile_options(shotglass_bullets PRIVATE $<$<CONFIG:MinSizeRel>:-O2>)
    foreach(part IN ITEMS shotglass_interfaces shotglass_rest)
        target_compile_options(${part} PRIVATE "$<$<CXX_COMPILER_ID:GNU>:-fno-align-functions;-fno-align-jumps>")
    endforeach()
    set_source_files_properties(bullet/bullet_crowd.cpp bullet/particle_motion.cpp bullet/particles.cpp
        flight/bullet_field.cpp flight/returning.cpp PROPERTIES
        COMPILE_OPTIONS "$<$<CONFIG:Release,MinSizeRel>:-O3>;-fno-trapping-math")
endif()

# The linker keeps the first copy of an inline function, so the quickest come first.
set(objects $<TARGET_OBJECTS:shotglass_bullets> $<TARGET_OBJECTS:shotglass_rest> $<TARGET_OBJECTS:shotglass_interfaces>
    $<TARGET_OBJECTS:shotglass_loading>)
# What games and web pages get holds its images as PNG, which spares them three libraries.
set(SHOTGLASS_GAME_OBJECTS ${objects} $<TARGET_OBJECTS:shotglass_png_reader_alone>)
set(SHOTGLASS_GAME_OBJECTS ${SHOTGLASS_GAME_OBJECTS} PARENT_SCOPE)

if(SHOTGLASS_LIBRARY_ONLY)
    add_library(shotglass_core STATIC EXCLUDE_FROM_ALL ${SHOTGLASS_GAME_OBJECTS})
else()
    add_library(shotglass_core STATIC ${objects} $<TARGET_OBJECTS:shotglass_every_reader>)
    target_link_libraries(shotglass_every_reader PRIVATE JPEG::JPEG PkgConfig::minizip)
    target_link_libraries(shotglass_core PRIVATE JPEG::JPEG PkgConfig::minizip)
endif()
add_library(Shotglass::core ALIAS shotglass_core)
set_target_properties(shotglass_core PROPERTIES EXPORT_NAME core LINKER_LANGUAGE CXX)
target_include_directories(shotglass_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(shotglass_core INTERFACE cxx_std_17)
target_link_libraries(shotglass_core PUBLIC $<BUILD_INTERFACE:glm::glm> PRIVATE ZLIB::ZLIB PNG::PNG pugixml::pugixml)
if(SHOTGLASS_SANITIZE)
    target_link_options(shotglass_core INTERFACE -fsanitize=address,undefined)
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
