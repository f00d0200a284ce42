set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
# moc reads only sources, so it need not wait for the libraries.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# A fused multiply-add rounds differently, which would make a replay depend on the CPU. MSVC fuses none unless asked.
if(MSVC)
    add_compile_options(/utf-8 /bigobj /W3)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    set(CMAKE_CXX_FLAGS_DEBUG "-g1")
    add_compile_options(-ffp-contract=off -fno-math-errno -Wall -Wextra -Wno-missing-field-initializers)
    if(SHOTGLASS_WERROR)
        add_compile_options(-Werror)
    endif()
endif()
if(EMSCRIPTEN)
    set(CMAKE_POSITION_INDEPENDENT_CODE OFF)
    add_compile_options(-fwasm-exceptions -msimd128)
    # From -O2 on, the link runs wasm-opt, and the one that comes with conda-forge's Emscripten is too old for it.
    # The stack is as large as on Linux, since the limits on nesting count on that.
    add_link_options(-fwasm-exceptions -msimd128 -O1 -Wno-version-check --no-entry -sMODULARIZE -sEXPORT_ES6
        -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sDYNAMIC_EXECUTION=0 LINKER:--compress-relocations,--strip-debug)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()
# Otherwise a newer clang leaves out the constructors that only a function with target_clones calls.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 17
        AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:SHELL:-Xclang -mno-constructor-aliases>")
endif()
if(SHOTGLASS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE})
endif()
find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()

# A file whose name ends in a system's is compiled only there.
if(WIN32)
    set(SHOTGLASS_OTHER_SYSTEMS "posix|linux|macos")
elseif(APPLE)
    set(SHOTGLASS_OTHER_SYSTEMS "windows|linux")
else()
    set(SHOTGLASS_OTHER_SYSTEMS "windows|macos")
endif()

# Every source file for this system in and below the given folders.
function(shotglass_sources result)
    set(patterns ${ARGN})
    list(TRANSFORM patterns APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM patterns APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    list(FILTER found EXCLUDE REGEX "_(${SHOTGLASS_OTHER_SYSTEMS})(_test)?\\.cpp$")
    # windows.h makes macros of plain words such as near, which must not reach the other files of a batch.
    set(apart ${found})
    list(FILTER apart INCLUDE REGEX "_windows(_test)?\\.cpp$")
    set_source_files_properties(${apart} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Compiles a target so that the games' library can hide its names, and drop what it does not use.
function(shotglass_droppable target)
    set_target_properties(${target} PROPERTIES C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden
        VISIBILITY_INLINES_HIDDEN ON)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections)
    endif()
endfunction()

# On Windows, gives a program its icon and its manifest, and a WINDOWED one no console.
function(shotglass_program target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WINDOWED" "" "")
    if(NOT WIN32)
        return()
    endif()
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/program.rc)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows)
    set_target_properties(${target} PROPERTIES WIN32_EXECUTABLE ${arg_WINDOWED} qt_no_entrypoint ON)
    # The stack is as large as on Linux, since the limits on nesting count on that.
    target_link_options(${target} PRIVATE
        "$<IF:$<BOOL:${MSVC}>,/MANIFEST:NO;/ENTRY:mainCRTStartup;/STACK:8388608,LINKER:--stack=8388608>")
endfunction()

# What nearly every file includes, for the precompiled headers.
set(SHOTGLASS_COMMON_HEADERS <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <set> <span> <string>
    <variant> <vector> <glm/glm.hpp>)
