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

set(licensed ${SHOTGLASS_LICENSED_IN_CORE} libepoxy libjpeg minizip sdl)
if(MINGW)
    # The editor for Windows holds giflib, and has its libraries' licences from here.
    list(APPEND licensed giflib zlib mingw-w64)
endif()
shotglass_copy_licences(${built_kit}/licences ${licensed})

install(TARGETS shotglass_player DESTINATION ${installed_kit})
install(DIRECTORY ${built_kit}/licences DESTINATION ${installed_kit})
# tools/web and tools/windows leave the other systems' players beside this one.
foreach(other IN ITEMS player web windows)
    if(NOT kit MATCHES "/${other}$")
        install(DIRECTORY ${built_kit}/../${other} DESTINATION ${installed_kit}/.. OPTIONAL)
    endif()
endforeach()
