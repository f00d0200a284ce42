find_package(GIF 5 REQUIRED)

shotglass_sources(sources project export)
add_library(shotglass_project STATIC ${sources})
target_link_libraries(shotglass_project PUBLIC shotglass_render Qt6::Gui PRIVATE GIF::GIF)
target_compile_definitions(shotglass_project PUBLIC QT_NO_KEYWORDS)
target_precompile_headers(shotglass_project PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtCore> <QImage>)
set_target_properties(shotglass_project PROPERTIES AUTOMOC ON)

shotglass_sources(sources cli)
add_executable(shotglass ${sources})
target_link_libraries(shotglass PRIVATE shotglass_project Qt6::OpenGL)
target_precompile_headers(shotglass PRIVATE ${SHOTGLASS_COMMON_HEADERS} <QtCore> <QImage>)
