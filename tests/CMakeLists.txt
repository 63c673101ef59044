# Each folder of tests is one program. Qt-free code is tested with doctest, so that it can be tested
# with Qt switched off; the rest with Qt Test.
find_package(doctest REQUIRED)
find_package(rapidcheck REQUIRED)

if(QUARTERS_WITH_QT)
    add_subdirectory(benchmarks EXCLUDE_FROM_ALL)
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
if(NOT MSVC)
    add_compile_options(-Og) # Optimising the tests themselves costs more time than it saves.
endif()

quarters_precompile(doctest HEADERS <doctest/doctest.h> <ostream> LINKS doctest::doctest)
quarters_module(support LINKS catalog app_formats doctest::doctest rapidcheck)
target_compile_definitions(tests_support PRIVATE QUARTERS_SOURCE="${PROJECT_SOURCE_DIR}")
add_library(tests_doctest_main OBJECT support/main/DoctestMain.cpp)
target_link_libraries(tests_doctest_main PUBLIC tests_support)

quarters_subfolders(core_folders gamecore)
foreach(folder IN LISTS core_folders ITEMS contract app/formats)
    string(REPLACE / _ program test/${folder})
    quarters_module(${folder} PCH doctest PROGRAM ${program} LINKS tests_doctest_main)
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
set(qt_modules Qt6::Widgets Qt6::Network Qt6::Sql Qt6::Test) # QTest's header differs with each.
quarters_precompile(qttest HEADERS <QtWidgets> <QTest> <QSignalSpy> LINKS ${qt_modules})
quarters_module(support/qt PCH qttest LINKS tests_support app_store_files ${qt_modules})
quarters_module(support/window PCH qttest MOC LINKS tests_support_qt app)

quarters_subfolders(app_folders app)
quarters_subfolders(editor_folders editor)
list(REMOVE_ITEM app_folders app/formats)
foreach(folder IN LISTS app_folders editor_folders)
    string(REPLACE / _ module ${folder})
    if(module MATCHES "^app_(shell|features|arcade)")
        set(module tests_support_window)
    elseif(NOT TARGET ${module})
        set(module "")
    endif()
    string(REPLACE / _ program test/${folder})
    quarters_module(${folder} PCH qttest MOC PROGRAM ${program} LINKS ${module} tests_support_qt)
    if(module STREQUAL tests_support_window)
        add_dependencies(${program} quarters quarters-cli)
    elseif(folder MATCHES "^app/(cli|net|store)")
        add_dependencies(${program} quarters-cli)
    endif()

    file(GLOB classes CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${folder}/*Test.cpp)
    list(TRANSFORM classes REPLACE "\\.cpp$" "")
    foreach(class IN LISTS classes)
        add_test(NAME ${folder}/${class} COMMAND ${program} ${class})
        set_tests_properties(${folder}/${class} PROPERTIES TIMEOUT 300)
    endforeach()
endforeach()
