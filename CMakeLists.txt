cmake_minimum_required(VERSION 3.22)
project(Quarters VERSION 2.0.0 LANGUAGES CXX
    DESCRIPTION "Five arcade games with a rules editor, a leaderboard and LAN play")

option(QUARTERS_WITH_QT "Build the programs. Without Qt, only gamecore and the file formats are built" ON)
option(QUARTERS_PCH "Use precompiled headers" ON)
option(QUARTERS_WARNINGS "Ask the compiler for warnings, which costs a fifth of its time" ON)
option(QUARTERS_WERROR "Treat warnings as errors" OFF)
option(BUILD_TESTING "Build the tests" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

find_package(nlohmann_json 3.10 REQUIRED)
if(QUARTERS_WITH_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network Sql Concurrent DBus Test LinguistTools)
    find_package(SDL2 REQUIRED)
    find_package(ZLIB REQUIRED)
    set(CMAKE_GLOBAL_AUTOGEN_TARGET ON) # The linter needs moc's output for the tests without a build.
    set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS) # moc 6.4 cannot parse libstdc++'s <concepts>.
    set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
endif()

include(resources/cmake/Modules.cmake)

add_subdirectory(gamecore)
add_subdirectory(app)
if(QUARTERS_WITH_QT)
    add_subdirectory(editor)
    add_subdirectory(resources)
    add_subdirectory(translations)
endif()
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
elseif(QUARTERS_WITH_QT)
    add_subdirectory(tests/benchmarks EXCLUDE_FROM_ALL) # They need none of the tests' libraries.
endif()
include(resources/cmake/Package.cmake)
