# How every folder of sources becomes a target: same warnings, same precompiled headers.

if(MSVC)
    add_compile_options(/W4 /utf-8 $<$<BOOL:${QUARTERS_WERROR}>:/WX>)
else()
    # Descriptions are written as designated initialisers that leave most members at their defaults.
    add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wconversion -Wno-sign-conversion
        -Wnon-virtual-dtor -Wno-missing-field-initializers $<$<BOOL:${QUARTERS_WERROR}>:-Werror>
        -fPIC) # As Qt asks of its users; everywhere, so that precompiled headers can be shared.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # False alarms inside std::string and std::variant (GCC bugs 105329 and 80635).
        add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
    elseif(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # It suspects every lookup that takes a temporary key and returns a reference.
        add_compile_options(-Wno-dangling-reference)
    endif()
endif()
include_directories(${PROJECT_SOURCE_DIR})
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400)

# Optimising takes half of a build's time, and pays only in the engine and the drawing, which are HOT.
set(light_optimisation $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O0>)

set(empty_source ${PROJECT_BINARY_DIR}/empty.cpp) # For targets that have no source of their own.
file(CONFIGURE OUTPUT ${empty_source} CONTENT "")

set(standard_headers <algorithm> <array> <cstdint> <functional> <map> <memory> <optional> <span>
    <stdexcept> <string> <string_view> <utility> <variant> <vector>)

# quarters_precompile(NAME [HOT] HEADERS … LINKS …): a precompiled header that targets can share.
function(quarters_precompile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "HEADERS;LINKS")
    if(QUARTERS_PCH)
        add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL ${empty_source})
        target_link_libraries(pch_${name} PRIVATE ${arg_LINKS})
        target_precompile_headers(pch_${name} PRIVATE ${standard_headers} ${arg_HEADERS})
        if(NOT arg_HOT)
            target_compile_options(pch_${name} PRIVATE ${light_optimisation})
        endif()
    endif()
endfunction()

quarters_precompile(standard HOT)
quarters_precompile(json HEADERS <nlohmann/json.hpp> LINKS nlohmann_json::nlohmann_json)
if(QUARTERS_WITH_QT)
    quarters_precompile(core HEADERS <QtCore> LINKS Qt6::Core)
    quarters_precompile(widgets HEADERS <QtWidgets> LINKS Qt6::Widgets)
endif()

# quarters_module(FOLDER [HOT] [PCH NAME] [MOC] [PROGRAM TARGET] [LINKS …]): the folder's sources as a static
# library named after its path, such as app_render, or as a program.
function(quarters_module folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT;MOC" "PCH;PROGRAM" "LINKS")
    get_filename_component(path ${folder} ABSOLUTE)
    file(GLOB sources CONFIGURE_DEPENDS ${path}/*.cpp ${path}/*.h)
    file(RELATIVE_PATH target ${PROJECT_SOURCE_DIR} ${path})
    string(REPLACE / _ target ${target})
    if(arg_PROGRAM)
        set(target ${arg_PROGRAM})
        add_executable(${target} ${sources})
    else()
        list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
        add_library(${target} STATIC ${sources})
    endif()
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    set_target_properties(${target} PROPERTIES AUTOMOC ${arg_MOC})
    if(NOT arg_HOT)
        target_compile_options(${target} PRIVATE ${light_optimisation})
    endif()
    if(QUARTERS_PCH AND arg_PCH)
        target_precompile_headers(${target} REUSE_FROM pch_${arg_PCH})
    endif()
endfunction()

# quarters_subfolders(VARIABLE FOLDER): the folders below one, at any depth, that hold sources.
function(quarters_subfolders variable folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
    list(TRANSFORM sources REPLACE "/[^/]*$" "")
    list(REMOVE_DUPLICATES sources)
    set(${variable} ${sources} PARENT_SCOPE)
endfunction()
