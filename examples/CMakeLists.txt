cmake_minimum_required(VERSION 3.22)
project(ShotglassExample LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
    find_package(Shotglass 0.1 REQUIRED)
endif()
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED)

foreach(game duel raid)
    add_executable(${game} ${game}.cpp)
    target_link_libraries(${game} PRIVATE Shotglass::render glfw OpenGL::GL)
endforeach()
