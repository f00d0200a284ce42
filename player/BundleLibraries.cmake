# Copies the libraries that a desktop may lack to lib/ beside PLAYER. LEAN_SDL, if set, takes the place of the system's.
# libc, zlib and X11 are on every desktop, and the GL driver needs that desktop's own.
cmake_path(REPLACE_FILENAME PLAYER lib OUTPUT_VARIABLE folder)
file(REMOVE_RECURSE ${folder})
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${PLAYER} RESOLVED_DEPENDENCIES_VAR libraries
    PRE_INCLUDE_REGEXES "^lib(SDL2|epoxy|png|jpeg|minizip|pugixml)" PRE_EXCLUDE_REGEXES ".")
file(MAKE_DIRECTORY ${folder})
foreach(library IN LISTS libraries)
    cmake_path(GET library FILENAME name)
    file(COPY_FILE ${library} ${folder}/${name})
endforeach()
if(LEAN_SDL)
    file(COPY ${LEAN_SDL} DESTINATION ${folder})
endif()
