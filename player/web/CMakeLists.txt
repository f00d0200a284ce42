add_executable(shotglass_web_player web_player.cpp $<TARGET_OBJECTS:shotglass_third_party>)
target_link_libraries(shotglass_web_player PRIVATE shotglass_render)
set_target_properties(shotglass_web_player PROPERTIES OUTPUT_NAME player)
target_link_options(shotglass_web_player PRIVATE -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=ccall,FS,GL
    -sEXPORTED_FUNCTIONS=_packOpen,_packStart,_packKey,_packPad,_packRelease,_packResume,_packSetCalm,_packSuit,_packPlay,_packReport)
