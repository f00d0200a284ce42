# Stand-ins for machines other than the one that runs the tests.
add_library(nvidia_egl_mock MODULE nvidia_egl.cpp)
target_link_libraries(nvidia_egl_mock PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(nvidia_egl_mock PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(shotglass_editor_tests nvidia_egl_mock)

# It links no SDL, so that it meets the one that the program has loaded.
add_library(held_pad_mock MODULE held_pad.cpp)
target_include_directories(held_pad_mock PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(held_pad_mock SYSTEM PRIVATE $<TARGET_PROPERTY:shotglass_playing,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_libraries(held_pad_mock PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(held_pad_mock PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
add_dependencies(shotglass_editor_tests held_pad_mock)

add_test(NAME machines/packages COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packages.sh)
set_tests_properties(machines/packages PROPERTIES SKIP_RETURN_CODE 77)
