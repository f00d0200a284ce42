# tools/libraries --test tries the other systems.
add_test(NAME systems/own_library COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/main.py $<TARGET_FILE:shotglass>
    ${CMAKE_CURRENT_BINARY_DIR}/scratch)
# Any other library is not one to ship.
if(NOT SHOTGLASS_HAS_SOURCES OR SHOTGLASS_SANITIZE OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
    set_tests_properties(systems/own_library PROPERTIES DISABLED ON)
endif()
