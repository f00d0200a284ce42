# Compiles the files under resources/ into a target as plain bytes (see core/base/resources.h).
if(CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*)
    set(rows "")
    foreach(name IN LISTS names)
        file(READ ${FOLDER}/${name} hex HEX)
        file(SIZE ${FOLDER}/${name} size)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
        string(APPEND rows "{\"${name}\", {\"${bytes}\", ${size}}},\n")
    endforeach()
    file(WRITE ${OUTPUT} "#include \"core/base/resources.h\"\n"
        "std::span<const shotglass::Resource> shotglass::resources() {\n"
        "static constexpr Resource all[] = {\n${rows}};\nreturn all;\n}\n")
    return()
endif()

function(shotglass_embed_resources target)
    set(folder ${PROJECT_SOURCE_DIR}/resources)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_resources.cpp)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*)
    add_custom_command(OUTPUT ${output} DEPENDS ${files} COMMENT "Embedding resources"
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DOUTPUT=${output} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE})
    target_sources(${target} PRIVATE ${output})
    set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()
