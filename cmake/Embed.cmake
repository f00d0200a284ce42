# Compiles files into a target as plain bytes (see core/base/resources.h). Each is named from its folder's own name on.
if(CMAKE_SCRIPT_MODE_FILE)
    set(rows "")
    foreach(folder IN LISTS FOLDERS)
        cmake_path(GET folder PARENT_PATH above)
        file(GLOB_RECURSE names RELATIVE ${above} ${folder}/*)
        foreach(name IN LISTS names)
            file(READ ${above}/${name} hex HEX)
            file(SIZE ${above}/${name} size)
            string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
            string(APPEND rows "{\"${name}\", {\"${bytes}\", ${size}}},\n")
        endforeach()
    endforeach()
    file(WRITE ${OUTPUT} "#include \"${HEADER}\"\n"
        "std::span<const shotglass::Resource> shotglass::${FUNCTION}() {\n"
        "static constexpr Resource all[] = {\n${rows}};\nreturn all;\n}\n")
    return()
endif()

# Defines FUNCTION, which HEADER declares, to list the files in FOLDERS.
function(shotglass_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FUNCTION;HEADER" "FOLDERS")
    list(TRANSFORM arg_FOLDERS PREPEND ${PROJECT_SOURCE_DIR}/ REGEX "^[a-z]+/")
    list(TRANSFORM arg_FOLDERS APPEND "/*" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_resources_${arg_FUNCTION}.cpp)
    # A file that is renamed or removed leaves nothing newer behind, except for this list.
    file(CONFIGURE OUTPUT ${output}.list CONTENT "@files@" @ONLY)
    add_custom_command(OUTPUT ${output} DEPENDS ${files} ${output}.list COMMENT "Embedding ${arg_FUNCTION}" VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFOLDERS=${arg_FOLDERS}" -DFUNCTION=${arg_FUNCTION} -DHEADER=${arg_HEADER}
            -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
