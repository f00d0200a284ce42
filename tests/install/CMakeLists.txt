add_test(NAME install/example COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/example.sh ${PROJECT_BINARY_DIR})
set_tests_properties(install/example PROPERTIES TIMEOUT 600 ENVIRONMENT
    "CXX=${CMAKE_CXX_COMPILER};LSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/support/leaks.supp")

# A required package that is disabled stops the configuration.
add_test(NAME install/without_qt COMMAND ${CMAKE_COMMAND} -G Ninja -S ${PROJECT_SOURCE_DIR}
    -B ${CMAKE_CURRENT_BINARY_DIR}/without_qt -DSHOTGLASS_EDITOR=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON
    -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON)
