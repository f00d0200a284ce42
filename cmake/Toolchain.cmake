set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc reads only sources, so it need not wait for the libraries.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_DEBUG "-g1")

# A fused multiply-add rounds differently, which would make a replay depend on the CPU.
add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wno-missing-field-initializers)
if(SHOTGLASS_WERROR)
    add_compile_options(-Werror)
endif()
if(SHOTGLASS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND NOT EMSCRIPTEN)
    add_link_options(-fuse-ld=mold)
endif()

# Every source file in and below the given folders.
function(shotglass_sources result)
    set(patterns ${ARGN})
    list(TRANSFORM patterns APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM patterns APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# What nearly every file includes, for the precompiled headers.
set(SHOTGLASS_COMMON_HEADERS <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <variant> <vector> <glm/glm.hpp>)
