find_package(SDL2 2.24 REQUIRED)
find_package(Threads REQUIRED)

# This folder is copied whole into every pack. It lies at the same place from bin/ when built and when installed.
set(kit libexec/shotglass/player)
if(WIN32)
    set(kit libexec/shotglass/windows)
endif()
set(built_kit ${PROJECT_BINARY_DIR}/${kit})
cmake_path(SET installed_kit NORMALIZE ${CMAKE_INSTALL_BINDIR}/../${kit})

# What the editor and `shotglass play` share with the pack's player.
add_library(shotglass_playing STATIC gamepads.cpp run_saver.cpp)
target_link_libraries(shotglass_playing PUBLIC shotglass_core SDL2::SDL2 Threads::Threads)
target_compile_definitions(shotglass_playing PUBLIC SDL_MAIN_HANDLED)

# The web player needs no header of Emscripten's, so the desktop's compiler and linter check it too.
add_library(shotglass_web_player OBJECT web/web_player.cpp)
target_link_libraries(shotglass_web_player PRIVATE shotglass_core)

shotglass_sources(system .)
list(FILTER system INCLUDE REGEX "/system_[a-z]+\\.cpp$")
add_executable(shotglass_player game_window.cpp main.cpp recorder.cpp signals.cpp ${system})
shotglass_program(shotglass_player WINDOWED)
target_link_libraries(shotglass_player PRIVATE shotglass_playing shotglass_render PNG::PNG)
set_target_properties(shotglass_player PROPERTIES OUTPUT_NAME play RUNTIME_OUTPUT_DIRECTORY ${built_kit}
    INSTALL_RPATH $ORIGIN/lib BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
# A bundled libstdc++ would hide the newer one that the tester's GL driver needs. ASan needs the shared one.
if(MINGW)
    target_link_options(shotglass_player PRIVATE -static -s)
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT SHOTGLASS_SANITIZE)
    target_link_options(shotglass_player PRIVATE -static-libstdc++ -static-libgcc)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # tools/pack-sdl builds this one.
    file(GLOB lean_sdl CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/build/pack-sdl/libSDL2-2.0.so.0)
    set_target_properties(shotglass_player PROPERTIES LINK_DEPENDS "${lean_sdl}")
    add_custom_command(TARGET shotglass_player POST_BUILD VERBATIM COMMAND ${CMAKE_COMMAND} -DLEAN_SDL=${lean_sdl}
        -DPLAYER=$<TARGET_FILE:shotglass_player> -P ${CMAKE_CURRENT_SOURCE_DIR}/BundleLibraries.cmake)
    install(DIRECTORY ${built_kit}/lib DESTINATION ${installed_kit})
endif()

# The licence of a library that the player holds or carries, from its Debian, Fedora, Arch or MSYS2 package.
function(shotglass_bundle_licence name)
    find_file(SHOTGLASS_LICENCE_${name} NAMES copyright LICENSE LICENSE.txt LICENSE.md LICENSE.MIT COPYING copying.txt
        PATHS /usr/share/doc /usr/share/licenses $ENV{MINGW_PREFIX}/share/licenses PATH_SUFFIXES ${name} ${ARGN}
        NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(SHOTGLASS_LICENCE_${name})
        configure_file(${SHOTGLASS_LICENCE_${name}} ${built_kit}/licences/${name}.txt COPYONLY)
    else()
        message(WARNING "No licence of ${name} was found. Put it in ${built_kit}/licences before you hand out a pack.")
    endif()
endfunction()
shotglass_bundle_licence(fast-float libfast-float-dev fast_float fast_float-devel)
shotglass_bundle_licence(glm libglm-dev glm-devel)
shotglass_bundle_licence(libepoxy libepoxy-dev)
shotglass_bundle_licence(libjpeg libjpeg62-turbo-dev libjpeg-turbo8-dev libjpeg-turbo)
shotglass_bundle_licence(libpng libpng-dev)
shotglass_bundle_licence(pugixml libpugixml-dev pugixml)
shotglass_bundle_licence(sdl libsdl2-dev SDL2 sdl2 sdl2-compat)
shotglass_bundle_licence(minizip libminizip-dev minizip-compat)
shotglass_bundle_licence(stb libstb-dev stb-devel)
shotglass_bundle_licence(utfcpp libutfcpp-dev utf8cpp utf8cpp-devel)
shotglass_bundle_licence(websocketpp libwebsocketpp-dev websocketpp-devel)
shotglass_bundle_licence(nlohmann-json nlohmann-json3-dev json-devel)
if(MINGW)
    # The editor for Windows holds this one, and has its libraries' licences from here.
    shotglass_bundle_licence(giflib libgif-dev)
    shotglass_bundle_licence(zlib zlib1g-dev)
    shotglass_bundle_licence(mingw-w64 mingw-w64-common winpthreads)
endif()
configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${built_kit}/licences/shotglass.txt COPYONLY)

install(TARGETS shotglass_player DESTINATION ${installed_kit})
install(DIRECTORY ${built_kit}/licences DESTINATION ${installed_kit})
# tools/web and tools/windows leave the other systems' players beside this one.
foreach(other IN ITEMS player web windows)
    if(NOT kit MATCHES "/${other}$")
        install(DIRECTORY ${built_kit}/../${other} DESTINATION ${installed_kit}/.. OPTIONAL)
    endif()
endforeach()
