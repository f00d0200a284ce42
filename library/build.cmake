# Builds the library alone into FOLDER/lib, shared and static. The options are CMake's, such as --toolchain FILE.
#   cmake -P library/build.cmake -- FOLDER [OPTION...]
cmake_minimum_required(VERSION 3.22)
if(CMAKE_ARGC LESS 5 OR NOT CMAKE_ARGV3 STREQUAL "--" OR CMAKE_ARGV4 MATCHES "^-")
    message(FATAL_ERROR "Usage: cmake -P library/build.cmake -- FOLDER [--toolchain FILE] [-DNAME=VALUE...]")
endif()
set(folder ${CMAKE_ARGV4})
set(options "")
foreach(index RANGE 5 ${CMAKE_ARGC})
    string(REPLACE ";" "\\;" option "${CMAKE_ARGV${index}}")
    list(APPEND options "${option}")
endforeach()

cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
if(DEFINED ENV{CMAKE_BUILD_PARALLEL_LEVEL})
    set(cores $ENV{CMAKE_BUILD_PARALLEL_LEVEL})
endif()
execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_LIST_DIR}/.. -B ${folder}
    -DSHOTGLASS_LIBRARY_ONLY=ON -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=48 ${options})
execute_process(COMMAND_ERROR_IS_FATAL ANY
    COMMAND ${CMAKE_COMMAND} --build ${folder} --config MinSizeRel --parallel ${cores})
