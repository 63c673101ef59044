# How folders of sources become targets, all with the same warnings.

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${QUARTERS_WERROR}>:/WX>)
elseif(QUARTERS_WARNINGS)
    # Descriptions are written as designated initialisers that leave most members at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wconversion -Wno-sign-conversion
        -Wnon-virtual-dtor -Wno-missing-field-initializers $<$<BOOL:${QUARTERS_WERROR}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # False alarms inside std::string and std::variant (GCC bugs 105329 and 80635).
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # It suspects every lookup that takes a temporary key and returns a reference.
        add_compile_options(-Wno-dangling-reference)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
        # It finds one inside libstdc++ 12's own stable_sort.
        add_compile_options(-Wno-deprecated-declarations)
    endif()
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_UNITY_BUILD)
    # With a gigabyte to spare it need not stop to collect its garbage.
    add_compile_options(--param=ggc-min-heapsize=1000000)
endif()
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)

set(empty_source ${PROJECT_BINARY_DIR}/empty.cpp) # For targets that have no source of their own.
file(CONFIGURE OUTPUT ${empty_source} CONTENT "")

# quarters_optimise_lightly(TARGET): optimising takes long, and pays only in the engine and the drawing.
function(quarters_optimise_lightly target)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
    endif()
endfunction()

# quarters_run_moc(TARGET FILES…): on each header among them. AUTOMOC would have it read all of Qt for each,
# and would compile the output as a unit of its own.
function(quarters_run_moc target)
    list(FILTER ARGN INCLUDE REGEX "\\.h$")
    foreach(header IN LISTS ARGN)
        file(RELATIVE_PATH name ${PROJECT_SOURCE_DIR} ${header})
        string(REPLACE / _ name ${name})
        set(output ${CMAKE_CURRENT_BINARY_DIR}/moc_${name}.inc)
        add_custom_command(OUTPUT ${output} DEPENDS ${header} COMMAND Qt6::moc --no-notes ${header} -o ${output})
        list(APPEND outputs ${output})
        string(APPEND includes "#include \"${output}\"\n")
    endforeach()
    add_custom_target(${target}_moc DEPENDS ${outputs}) # Apart, or it would wait for the libraries below.
    add_dependencies(${target} ${target}_moc)
    set(all ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
    file(CONFIGURE OUTPUT ${all} CONTENT "#ifndef __clang_analyzer__ // Not ours to lint.\n${includes}#endif\n")
    target_sources(${target} PRIVATE ${all})
endfunction()

# quarters_module(TARGET FOLDERS … [HOT] [MOC] [PROGRAM] [PCH HEADER] [LINKS …]): those folders as a static library, or
# as a program. A unity build compiles each as one unit. Reading Qt's headers and instantiating the same
# templates costs seconds a unit, so a module is a whole layer, and the arrows test guards its folders.
function(quarters_module target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT;MOC;PROGRAM" "PCH" "FOLDERS;LINKS")
    foreach(folder IN LISTS arg_FOLDERS)
        get_filename_component(path ${folder} ABSOLUTE)
        file(GLOB found CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
        list(APPEND sources ${found})
    endforeach()
    if(arg_PROGRAM)
        add_executable(${target} ${sources})
    else()
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        add_library(${target} STATIC ${sources})
    endif()
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    if(NOT arg_HOT)
        quarters_optimise_lightly(${target})
    endif()
    if(arg_PCH AND QUARTERS_PCH AND NOT CMAKE_UNITY_BUILD)
        target_precompile_headers(${target} PRIVATE ${arg_PCH})
    endif()
    if(arg_MOC)
        quarters_run_moc(${target} ${sources})
    endif()
endfunction()

# quarters_subfolders(VARIABLE FOLDER): the folders below one, at any depth, that hold sources.
function(quarters_subfolders variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    list(TRANSFORM sources REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES sources)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()
