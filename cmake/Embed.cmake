# Compiles files into a target, compressed (see core/base/resources.h). Each is named from its folder's own name on.
if(CMAKE_SCRIPT_MODE_FILE)
    set(rows "")
    set(files "")
    set(total 0)
    foreach(folder IN LISTS FOLDERS)
        cmake_path(GET folder PARENT_PATH above)
        file(GLOB_RECURSE names RELATIVE ${above} ${folder}/*)
        foreach(name IN LISTS names)
            file(SIZE ${above}/${name} size)
            string(APPEND rows "{\"${name}\", {bytes + ${total}, ${size}}},\n")
            list(APPEND files ${above}/${name})
            math(EXPR total "${total} + ${size}")
        endforeach()
    endforeach()
    execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${files} OUTPUT_FILE ${OUTPUT}.joined COMMAND_ERROR_IS_FATAL ANY)
    file(ARCHIVE_CREATE OUTPUT ${OUTPUT}.gz PATHS ${OUTPUT}.joined FORMAT raw COMPRESSION GZip)
    # The first eight bytes end in the time, which would make each build differ.
    file(READ ${OUTPUT}.gz start HEX LIMIT 4)
    file(READ ${OUTPUT}.gz rest HEX OFFSET 8)
    string(REGEX REPLACE "(..)" "0x\\1," packed "${start}00000000${rest}")
    file(WRITE ${OUTPUT} "#include \"${HEADER}\"\n"
        "std::span<const shotglass::Resource> shotglass::${FUNCTION}() {\n"
        "static constexpr unsigned char packed[] = {${packed}};\n"
        "static char bytes[${total}];\n"
        "static constexpr Resource all[] = {\n${rows}};\n"
        "[[maybe_unused]] static const bool isUnpacked = (unpackResources(packed, bytes), true);\n"
        "return all;\n}\n")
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
    add_custom_command(OUTPUT ${output} DEPENDS ${files} ${output}.list ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
        COMMENT "Embedding ${arg_FUNCTION}" VERBATIM
        COMMAND ${CMAKE_COMMAND} "-DFOLDERS=${arg_FOLDERS}" -DFUNCTION=${arg_FUNCTION} -DHEADER=${arg_HEADER}
            -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
