find_package(Qt6 REQUIRED COMPONENTS Test)

# One executable holds many suites; each FOLDER/NAME_test.cpp is the ctest test FOLDER/NAME.
function(shotglass_suites target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LAUNCHER;HEADERS")
    shotglass_sources(sources ${arg_FOLDERS})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE shotglass_test_support)
    target_precompile_headers(${target} PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtCore> <QTest> ${arg_HEADERS})
    # Tests spend their time in the libraries, and compile twice as fast unoptimised.
    target_compile_options(${target} PRIVATE -O0)
    # Without the dependency, moc overlooks a file that is added later.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    add_dependencies(${target} shotglass)
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z]+/[a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1} COMMAND ${arg_LAUNCHER} $<TARGET_FILE:${target}> ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 ENVIRONMENT
                "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0")
        endif()
    endforeach()
endfunction()

shotglass_sources(sources support)
add_library(shotglass_test_support STATIC ${sources})
target_link_libraries(shotglass_test_support PUBLIC shotglass_project Qt6::Test PRIVATE bulletml)
target_compile_definitions(shotglass_test_support PRIVATE
    SHOTGLASS_SOURCE="${PROJECT_SOURCE_DIR}" SHOTGLASS_PROGRAM="$<TARGET_FILE:shotglass>")

shotglass_suites(shotglass_tests FOLDERS core formats render app)
target_link_libraries(shotglass_tests PRIVATE Qt6::Svg)
shotglass_suites(shotglass_editor_tests FOLDERS editor HEADERS <QtWidgets>
    LAUNCHER ${PROJECT_SOURCE_DIR}/tools/with-display)
target_link_libraries(shotglass_editor_tests PRIVATE shotglass_editor)
if(SHOTGLASS_SANITIZE)
    target_sources(shotglass PRIVATE editor/keep_loaded.cpp)
endif()
add_subdirectory(fuzz)
