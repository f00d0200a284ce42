add_test(NAME install/example COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/example.sh ${PROJECT_BINARY_DIR})
set_tests_properties(install/example PROPERTIES TIMEOUT 600 ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER};LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/support/leaks.supp")

# A required package that is disabled stops the configuration.
add_test(NAME install/without_qt COMMAND ${CMAKE_COMMAND} -G Ninja -S ${PROJECT_SOURCE_DIR}
    -B ${CMAKE_CURRENT_BINARY_DIR}/without_qt -DSHOTGLASS_EDITOR=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)

# The sanitizers' library cannot be loaded by a plain program.
if(NOT SHOTGLASS_SANITIZE)
    add_test(NAME install/c_example COMMAND ${PROJECT_SOURCE_DIR}/tools/with-display
        ${CMAKE_CURRENT_SOURCE_DIR}/c_example.sh $<TARGET_FILE:shotglass>)
    set_tests_properties(install/c_example PROPERTIES TIMEOUT 300)
endif()
