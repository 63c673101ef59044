# The editor's table reader has no Qt in it, so it is compiled here too for the builds without Qt.
file(GLOB table_reader CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/editor/table/Pasted*.cpp)
add_library(fuzz_readers OBJECT Readers.cpp BotReaders.cpp LogicReader.cpp RoomReaders.cpp ${table_reader})
target_link_libraries(fuzz_readers PUBLIC tests_support)


# Share codes need QtCore, which the fuzzer takes even in a build that is otherwise without Qt.
if(QUARTERS_WITH_QT OR CMAKE_CXX_FLAGS MATCHES fuzzer)
    target_compile_definitions(fuzz_readers PRIVATE QUARTERS_FUZZ_CODES)
    if(NOT QUARTERS_WITH_QT)
        find_package(Qt6 REQUIRED COMPONENTS Core)
        find_package(ZLIB REQUIRED)
        target_sources(fuzz_readers PRIVATE ${PROJECT_SOURCE_DIR}/app/store/files/ShareCode.cpp)
        target_link_libraries(fuzz_readers PUBLIC Qt6::Core ZLIB::ZLIB)
    endif()
endif()

add_executable(test_fuzz ReadersTest.cpp)
target_link_libraries(test_fuzz PRIVATE fuzz_readers tests_doctest_main)
add_test(NAME fuzz COMMAND test_fuzz)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_executable(fuzzer EXCLUDE_FROM_ALL Fuzzer.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_readers)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
