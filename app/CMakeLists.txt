shotglass_sources(sources project export)
add_library(shotglass_project STATIC ${sources})
target_link_libraries(shotglass_project PUBLIC shotglass_authoring shotglass_render Qt6::Gui
    PRIVATE GIF::GIF ZLIB::ZLIB PkgConfig::minizip pugixml::pugixml)
target_compile_definitions(shotglass_project PUBLIC QT_NO_KEYWORDS PRIVATE ZLIB_CONST)
target_precompile_headers(shotglass_project PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtCore> <QImage>)
set_target_properties(shotglass_project PROPERTIES AUTOMOC ON)

shotglass_sources(sources editor)
add_library(shotglass_editor STATIC ${sources})
target_link_libraries(shotglass_editor PUBLIC shotglass_project shotglass_playing Qt6::Widgets Qt6::OpenGLWidgets
    PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
target_precompile_headers(shotglass_editor PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtWidgets>)
# Widgets spend their time in Qt, and compile much faster this way.
target_compile_options(shotglass_editor PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-O1>)
set_target_properties(shotglass_editor PROPERTIES AUTOMOC ON)

shotglass_sources(sources cli)
add_library(shotglass_commands OBJECT ${sources})
target_link_libraries(shotglass_commands PUBLIC shotglass_editor)
target_precompile_headers(shotglass_commands PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtCore> <QImage>)

add_executable(shotglass)
target_link_libraries(shotglass PRIVATE shotglass_commands)
shotglass_program(shotglass)
add_dependencies(shotglass shotglass_player)
if(TARGET shotglass_library)
    add_dependencies(shotglass shotglass_library)
endif()
# On Windows a program either has a console or has none, so there are two.
if(WIN32)
    add_executable(shotglass-editor)
    target_link_libraries(shotglass-editor PRIVATE shotglass_commands)
    shotglass_program(shotglass-editor WINDOWED)
    add_dependencies(shotglass shotglass-editor)
    install(TARGETS shotglass-editor)
endif()
