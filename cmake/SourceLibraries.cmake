# zlib, libpng and pugixml, compiled from the sources that tools/library-sources gathers, for the library that games load.
# A system's own archives would not do: they hold code that no shared library may, and nothing can be dropped from them.
set(SHOTGLASS_SOURCES ${PROJECT_SOURCE_DIR}/build/library-sources)
file(GLOB SHOTGLASS_HAS_SOURCES CONFIGURE_DEPENDS ${SHOTGLASS_SOURCES}/ready)

if(SHOTGLASS_HAS_SOURCES)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${SHOTGLASS_SOURCES}/ready)
    file(GLOB files ${SHOTGLASS_SOURCES}/src/*)
    add_library(shotglass_third_party OBJECT EXCLUDE_FROM_ALL ${files})
    target_include_directories(shotglass_third_party SYSTEM PRIVATE ${SHOTGLASS_SOURCES}/include)
    target_compile_definitions(shotglass_third_party PRIVATE PNG_ARM_NEON_OPT=0)
    target_compile_options(shotglass_third_party PRIVATE -w)
    set_target_properties(shotglass_third_party PROPERTIES UNITY_BUILD OFF)
    shotglass_droppable(shotglass_third_party)
    if(NOT MSVC)
        target_compile_options(shotglass_third_party PRIVATE -Os)
    endif()
    # With these macros, zlib and libpng take any Apple system for Mac OS 9.
    if(APPLE)
        include(CheckCCompilerFlag)
        check_c_compiler_flag(-fno-define-target-os-macros SHOTGLASS_HAS_TARGET_OS_MACROS)
        target_compile_options(shotglass_third_party PRIVATE
            $<$<BOOL:${SHOTGLASS_HAS_TARGET_OS_MACROS}>:-fno-define-target-os-macros>)
    endif()
endif()

# Stands in for the packages that core links, so that nothing need be installed for the system that is built for.
function(shotglass_use_only_source_libraries)
    if(NOT SHOTGLASS_HAS_SOURCES)
        message(FATAL_ERROR "The sources of zlib and the like are missing. Build from the library's source package, "
            "which has them, or run tools/library-sources on Debian.")
    endif()
    foreach(library IN ITEMS glm::glm nlohmann_json::nlohmann_json FastFloat::fast_float ZLIB::ZLIB PNG::PNG
            pugixml::pugixml)
        add_library(${library} INTERFACE IMPORTED)
        target_include_directories(${library} INTERFACE ${SHOTGLASS_SOURCES}/include)
    endforeach()
    set(SHOTGLASS_UTFCPP_INCLUDE_DIR ${SHOTGLASS_SOURCES}/include/utf8cpp PARENT_SCOPE)
    set(SHOTGLASS_STB_INCLUDE_DIR ${SHOTGLASS_SOURCES}/include PARENT_SCOPE)
    set(SHOTGLASS_BASE64_INCLUDE_DIR ${SHOTGLASS_SOURCES}/include PARENT_SCOPE)
endfunction()
