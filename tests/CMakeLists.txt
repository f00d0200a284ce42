find_package(Qt6 REQUIRED COMPONENTS Test)

# These need X tools, signals, or libraries that only Linux has here.
set(linux_only "app/(pack|stopping)_test" "editor/(crash|drivers|input|screens)_test" editor/keep_loaded
    formats/libbulletml_test support/bulletml_reference)
function(shotglass_test_sources result)
    shotglass_sources(found ${ARGN})
    if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
        list(JOIN linux_only "|" pattern)
        list(FILTER found EXCLUDE REGEX "${pattern}")
    endif()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# The leak check can crash at exit when a library's thread-local block happens to begin 16 bytes into a page.
set(sanitizer_options ASAN_OPTIONS=intercept_tls_get_addr=0
    LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/support/leaks.supp:print_suppressions=0)

# One executable holds many suites; each FOLDER/NAME_test.cpp is the ctest test FOLDER/NAME.
function(shotglass_suites target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LAUNCHER;HEADERS")
    shotglass_test_sources(sources ${arg_FOLDERS})
    add_executable(${target} ${sources})
    target_link_libraries(${target} PRIVATE shotglass_test_support)
    target_precompile_headers(${target} PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtCore> <QTest> ${arg_HEADERS})
    # Tests spend their time in the libraries, and compile twice as fast unoptimised.
    target_compile_options(${target} PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    # Without the dependency, moc overlooks a file that is added later.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOGEN_TARGET_DEPENDS "${sources}")
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${SHOTGLASS_SANITIZE}>:SHOTGLASS_SANITIZE>)
    add_dependencies(${target} shotglass)
    shotglass_program(${target})
    foreach(source IN LISTS sources)
        if(source MATCHES "([a-z]+/[a-z0-9_]+)_test\\.cpp$")
            add_test(NAME ${CMAKE_MATCH_1}
                COMMAND ${arg_LAUNCHER} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:${target}> ${CMAKE_MATCH_1})
            set_tests_properties(${CMAKE_MATCH_1} PROPERTIES TIMEOUT 600 ENVIRONMENT "${sanitizer_options}")
        endif()
    endforeach()
endfunction()

shotglass_test_sources(sources support)
add_library(shotglass_test_support STATIC ${sources})
target_link_libraries(shotglass_test_support PUBLIC shotglass_project Qt6::Test)
target_compile_definitions(shotglass_test_support PRIVATE
    SHOTGLASS_SOURCE="${PROJECT_SOURCE_DIR}" SHOTGLASS_PROGRAM="$<TARGET_FILE:shotglass>")

shotglass_suites(shotglass_tests FOLDERS core formats render app)
# For examples/c, which includes the header as an export has it.
target_include_directories(shotglass_tests PRIVATE ${PROJECT_SOURCE_DIR}/include/shotglass)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(own_display ${PROJECT_SOURCE_DIR}/tools/with-display)
endif()
shotglass_suites(shotglass_editor_tests FOLDERS editor HEADERS <QtWidgets> LAUNCHER ${own_display})
target_link_libraries(shotglass_editor_tests PRIVATE shotglass_editor)
if(SHOTGLASS_SANITIZE)
    target_sources(shotglass PRIVATE editor/keep_loaded.cpp)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_libraries(shotglass_test_support PRIVATE bulletml)
    add_subdirectory(fuzz)
    add_subdirectory(install)
    add_subdirectory(machines)
    add_subdirectory(systems)
endif()
