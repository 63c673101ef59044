# Tests mirror the source, with a program for each part. Qt-free code is tested with doctest, so that it can be tested
# with Qt switched off; the rest with Qt Test.
find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

if(QUARTERS_WITH_QT)
    add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
# quarters_precompile(NAME HEADERS … LINKS …): a precompiled header for the test programs to share.
function(quarters_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "HEADERS;LINKS")
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${empty_source})
    target_link_libraries(${name} PRIVATE ${arg_LINKS})
    target_precompile_headers(${name} PRIVATE <algorithm> <functional> <map> <memory> <span> <variant> ${arg_HEADERS})
    quarters_optimise_lightly(${name})
endfunction()

# quarters_test_program(FOLDER PCH …): test_FOLDER, with the further arguments of quarters_module().
function(quarters_test_program folder pch)
    string(REPLACE / _ program test/${folder})
    quarters_module(${program} PROGRAM FOLDERS ${folder} ${ARGN})
    if(QUARTERS_PCH)
        target_precompile_headers(${program} REUSE_FROM ${pch})
    endif()
    set(program ${program} PARENT_SCOPE)
endfunction()

quarters_precompile(pch_doctest HEADERS <doctest/doctest.h> <ostream> LINKS doctest::doctest)
quarters_module(tests_support FOLDERS support LINKS catalog gamecore_solver app_formats doctest::doctest rapidcheck)
target_compile_definitions(tests_support PRIVATE QUARTERS_SOURCE="${PROJECT_SOURCE_DIR}")
quarters_module(tests_doctest_main FOLDERS support/main LINKS tests_support)

quarters_subfolders(core_folders gamecore)
foreach(folder IN LISTS core_folders ITEMS contract app/formats)
    quarters_test_program(${folder} pch_doctest LINKS tests_doctest_main)
    add_test(NAME ${folder} COMMAND ${program})
    set_tests_properties(${folder} PROPERTIES TIMEOUT 300)
endforeach()
add_subdirectory(fuzz)

if(NOT QUARTERS_WITH_QT)
    return()
endif()

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8 AND NOT MSVC)
    add_compile_options(-Wno-conversion) # Its QTRY macros narrow a duration.
endif()
set(qt_modules Qt6::Widgets Qt6::Network Qt6::Sql Qt6::Concurrent Qt6::Test) # QTest's header differs with each.
quarters_precompile(pch_qttest HEADERS <QtWidgets> <QTest> <QSignalSpy> LINKS ${qt_modules})
quarters_module(tests_qt FOLDERS support/qt support/window LINKS tests_support app ${qt_modules})
if(QUARTERS_PCH)
    target_precompile_headers(tests_qt REUSE_FROM pch_qttest)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    quarters_module(tests_threads FOLDERS threads LINKS Qt6::Concurrent ${CMAKE_DL_LIBS})
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
        target_link_libraries(tests_qt PUBLIC tests_threads)
    endif()
endif()

# A program for each folder directly below app/, with those below it, and one for the editor.
file(GLOB qt_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} app/* editor)
list(REMOVE_ITEM qt_folders app/formats)
foreach(folder IN LISTS qt_folders)
    quarters_subfolders(subfolders ${folder})
    list(REMOVE_ITEM subfolders ${folder})
    quarters_test_program(${folder} pch_qttest ${subfolders} LINKS tests_qt)
    set_target_properties(${program} PROPERTIES AUTOMOC ON) # A test class is declared in its source file.
    add_dependencies(${program} quarters quarters-cli)

    file(GLOB_RECURSE classes CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*Test.cpp)
    list(TRANSFORM classes REPLACE "\\.cpp$" "")
    foreach(class IN LISTS classes)
        get_filename_component(name ${class} NAME)
        add_test(NAME ${class} COMMAND ${program} ${name})
        set_tests_properties(${class} PROPERTIES TIMEOUT 300)
    endforeach()
endforeach()
