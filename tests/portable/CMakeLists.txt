# gamecore and the file formats with the tests of the golden samples, for a compiler that has no other library.
cmake_minimum_required(VERSION 3.22)
project(QuartersGolden LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 20)

set(QUARTERS_WITH_QT OFF CACHE BOOL "")
set(BUILD_TESTING OFF CACHE BOOL "")
get_filename_component(top ../.. ABSOLUTE)
add_subdirectory(${top} quarters)

add_executable(golden ../contract/GoldenTest.cpp ../contract/GoldenLanTest.cpp
    ../support/Matches.cpp ../support/SourceTree.cpp ../support/main/DoctestMain.cpp)
target_include_directories(golden PRIVATE ${top})
target_compile_definitions(golden PRIVATE QUARTERS_SOURCE="${top}")
target_link_libraries(golden PRIVATE catalog app_formats)
set_target_properties(golden PROPERTIES UNITY_BUILD OFF) # These files are of several layers.
