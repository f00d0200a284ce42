include(CMakePackageConfigHelpers)

set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Shotglass)
install(TARGETS shotglass_core shotglass_render EXPORT ShotglassTargets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/shotglass TYPE INCLUDE)
install(EXPORT ShotglassTargets NAMESPACE Shotglass:: DESTINATION ${config_folder})
write_basic_package_version_file(ShotglassConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES ShotglassConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ShotglassConfigVersion.cmake
    DESTINATION ${config_folder})

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/shotglass)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${doc_folder} RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${doc_folder}
    PATTERN node_modules EXCLUDE)

if(SHOTGLASS_EDITOR)
    install(TARGETS shotglass)
    # Whatever systems' libraries have been built. They lie at the same place from bin/ when built and when installed.
    cmake_path(SET kits NORMALIZE ${CMAKE_INSTALL_BINDIR}/../libexec/shotglass)
    install(DIRECTORY ${PROJECT_BINARY_DIR}/libexec/shotglass/libraries DESTINATION ${kits} OPTIONAL)
endif()
if(SHOTGLASS_EDITOR AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    install(FILES shotglass.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES local.shotglass.editor.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/metainfo)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/shotglass.svg
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
endif()
