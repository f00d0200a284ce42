# shotglass.wasm, and its loader shotglass-core.mjs, whose default export makes an instance.
add_executable(shotglass_library ${sources})
# The loader looks for the WebAssembly under the name that it was linked with.
set_target_properties(shotglass_library PROPERTIES OUTPUT_NAME shotglass SUFFIX .mjs LINKER_LANGUAGE CXX)
set(views HEAP8,HEAPU8,HEAP16,HEAPU16,HEAP32,HEAPU32,HEAPF32,HEAPF64)
# The C interface marks its own functions for export.
# Node needs no code of its own, at which bundlers would warn, since the adapters read the WebAssembly themselves.
target_link_options(shotglass_library PRIVATE -sENVIRONMENT=web,worker -sFILESYSTEM=0
    -sEXPORT_NAME=createCore -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=${views},UTF8ToString,stringToUTF8,stringToNewUTF8,lengthBytesUTF8)
add_custom_command(TARGET shotglass_library POST_BUILD VERBATIM WORKING_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    COMMAND ${CMAKE_COMMAND} -E copy shotglass.wasm ${folder}/shotglass.wasm
    COMMAND ${CMAKE_COMMAND} -E copy shotglass.mjs ${folder}/shotglass-core.mjs)
