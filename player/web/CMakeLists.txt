add_executable(shotglass_web_player web_player.cpp)
target_link_libraries(shotglass_web_player PRIVATE shotglass_render)
set_target_properties(shotglass_web_player PROPERTIES OUTPUT_NAME player)
# From -O2 on, the link runs wasm-opt, and the one that comes with conda-forge's Emscripten is too old for it.
target_link_options(shotglass_web_player PRIVATE -O1 -Wno-version-check --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sFORCE_FILESYSTEM
    -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=ccall,FS,GL
    -sEXPORTED_FUNCTIONS=_packOpen,_packStart,_packKey,_packPad,_packRelease,_packResume,_packSetCalm,_packSuit,_packPlay,_packReport)
