# The toolchain file for building the games' library with zig, for SHOTGLASS_ZIG_TARGET, such as aarch64-macos.11.0.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES SHOTGLASS_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${SHOTGLASS_ZIG_TARGET})
if(SHOTGLASS_ZIG_TARGET MATCHES windows)
    set(CMAKE_SYSTEM_NAME Windows)
    set(CMAKE_RC_COMPILER true)
elseif(SHOTGLASS_ZIG_TARGET MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_INSTALL_NAME_TOOL true)
else()
    set(CMAKE_SYSTEM_NAME Linux)
endif()

set(CMAKE_C_COMPILER zig cc -target ${SHOTGLASS_ZIG_TARGET})
set(CMAKE_CXX_COMPILER zig c++ -target ${SHOTGLASS_ZIG_TARGET})
# By itself zig keeps all that a debugger might want. Apple's systems do ask for frame pointers.
if(CMAKE_SYSTEM_NAME STREQUAL Darwin)
    set(CMAKE_C_FLAGS_INIT "-g0 -fno-asynchronous-unwind-tables -funwind-tables")
else()
    set(CMAKE_C_FLAGS_INIT "-g0 -fomit-frame-pointer -Xclang -fmerge-functions")
endif()
set(CMAKE_CXX_FLAGS_INIT "${CMAKE_C_FLAGS_INIT} -DSHOTGLASS_HAS_TARGET_CLONES")
# ccache takes a compiler to be one word.
set(CCACHE OFF)

# zig compiles its C++ library anew for each way of linking, so CMake's trials must not link.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_COMPILER_ID_FLAGS_ALWAYS -c)
set(CMAKE_CXX_COMPILER_ID_FLAGS_ALWAYS -c)
