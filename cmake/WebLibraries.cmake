# The libraries of the web player. tools/web fetches their sources from Debian into SHOTGLASS_WEB_SOURCES.
enable_language(C)
set(SHOTGLASS_EDITOR OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# These are only headers, so the system's own serve.
foreach(library IN ITEMS glm::glm nlohmann_json::nlohmann_json FastFloat::fast_float)
    add_library(${library} INTERFACE IMPORTED)
    target_include_directories(${library} INTERFACE ${SHOTGLASS_WEB_SOURCES}/include)
endforeach()

# Builds the files that match a pattern, in the folder that holds them.
function(shotglass_web_library name alias pattern)
    file(GLOB files ${SHOTGLASS_WEB_SOURCES}/${pattern})
    list(FILTER files EXCLUDE REGEX "/(gz[a-z]+|pngtest)\\.c$")
    list(GET files 0 first)
    cmake_path(GET first PARENT_PATH folder)
    add_library(${name} STATIC ${files})
    add_library(${alias} ALIAS ${name})
    target_include_directories(${name} SYSTEM PUBLIC ${folder})
    target_compile_options(${name} PRIVATE -w)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()
shotglass_web_library(web_zlib ZLIB::ZLIB zlib-*/*.c)
shotglass_web_library(web_png PNG::PNG libpng*/png*.c)
shotglass_web_library(web_pugixml pugixml::pugixml pugixml-*/src/*.cpp)
target_link_libraries(web_png PUBLIC web_zlib)
