cmake_minimum_required(VERSION 3.22)
project(Shotglass VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An editor for the look of arcade games")

option(SHOTGLASS_SANITIZE "Build with ASan and UBSan" OFF)
option(SHOTGLASS_WERROR "Treat warnings as errors" OFF)
option(SHOTGLASS_TESTS "Build the tests" ON)

include(GNUInstallDirs)
include(cmake/Toolchain.cmake)
include(cmake/Embed.cmake)

find_package(glm REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets OpenGLWidgets Svg)

add_subdirectory(core)
add_subdirectory(render)
add_subdirectory(app)
if(SHOTGLASS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
