# The names of each library's package in Debian, Fedora, Arch and MSYS2, besides its own.
set(packages_of_fast-float libfast-float-dev fast_float fast_float-devel)
set(packages_of_giflib libgif-dev)
set(packages_of_glm libglm-dev glm-devel)
set(packages_of_libepoxy libepoxy-dev)
set(packages_of_libjpeg libjpeg62-turbo-dev libjpeg-turbo8-dev libjpeg-turbo)
set(packages_of_libpng libpng-dev)
set(packages_of_mingw-w64 mingw-w64-common winpthreads)
set(packages_of_minizip libminizip-dev minizip-compat)
set(packages_of_nlohmann-json nlohmann-json3-dev json-devel)
set(packages_of_pugixml libpugixml-dev)
set(packages_of_sdl libsdl2-dev SDL2 sdl2 sdl2-compat)
set(packages_of_stb libstb-dev stb-devel)
set(packages_of_utfcpp libutfcpp-dev utf8cpp utf8cpp-devel)
set(packages_of_websocketpp libwebsocketpp-dev websocketpp-devel)
set(packages_of_zlib zlib1g-dev zlib-ng-compat)

set(SHOTGLASS_LICENSED_IN_CORE fast-float glm libpng nlohmann-json pugixml stb utfcpp websocketpp)

# Puts Shotglass's licence and those of the named libraries into a folder.
function(shotglass_copy_licences folder)
    configure_file(${PROJECT_SOURCE_DIR}/LICENSE ${folder}/shotglass.txt COPYONLY)
    foreach(name IN LISTS ARGN)
        find_file(SHOTGLASS_LICENCE_${name} NAMES copyright LICENSE LICENSE.txt LICENSE.md LICENSE.MIT COPYING copying.txt
            PATHS ${SHOTGLASS_SOURCES}/licences /usr/share/doc /usr/share/licenses $ENV{MINGW_PREFIX}/share/licenses
            PATH_SUFFIXES ${name} ${packages_of_${name}} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
        if(SHOTGLASS_LICENCE_${name})
            configure_file(${SHOTGLASS_LICENCE_${name}} ${folder}/${name}.txt COPYONLY)
        else()
            message(WARNING "No licence of ${name} was found. Put it in ${folder} before you hand out what is built.")
        endif()
    endforeach()
endfunction()
