if(NOT QUARTERS_WITH_QT)
    quarters_module(app_formats FOLDERS formats wire LINKS gamecore_engine nlohmann_json::nlohmann_json)
    return()
endif()

# All that needs no QtGui.
quarters_subfolders(store store)
quarters_module(app_core MOC PCH <QtCore> FOLDERS formats wire ${store} net bots options cli
    LINKS shared_text gamecore_solver resources_presets nlohmann_json::nlohmann_json ZLIB::ZLIB
        Qt6::Sql Qt6::Network Qt6::Concurrent)
if(NOT MSVC) # Reading a large pack is mostly parsing JSON, which is about twice as fast when it is optimised.
    set_source_files_properties(formats/Json.cpp PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>
        SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()
add_library(app_formats INTERFACE) # For tests that are compiled without Qt.
target_link_libraries(app_formats INTERFACE nlohmann_json::nlohmann_json $<LINK_ONLY:app_core>)
add_executable(quarters-cli cli/main.cpp)
# The engine first: of a template that several libraries hold, the linker keeps the first copy.
target_link_libraries(quarters-cli PRIVATE catalog gamecore_engine app_core)

# The window.
quarters_subfolders(features features)
quarters_module(app_drawing HOT MOC PCH <QtWidgets> FOLDERS ui/look ui/render ui/sdl ui/audio
    LINKS editor SDL2::SDL2)
quarters_module(app MOC PCH <QtWidgets> FOLDERS ui/input ui/play ui/party ui/cards services shell cups ${features} .
    LINKS app_core app_drawing translations Qt6::DBus)
add_executable(quarters WIN32 MACOSX_BUNDLE main.cpp)
set_target_properties(quarters PROPERTIES MACOSX_BUNDLE_BUNDLE_NAME Quarters
    MACOSX_BUNDLE_GUI_IDENTIFIER org.example.quarters MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION})
target_link_libraries(quarters PRIVATE catalog gamecore_engine app)

foreach(target IN ITEMS app app_core)
    target_compile_definitions(${target} PRIVATE QUARTERS_VERSION="${PROJECT_VERSION}")
endforeach()

find_package(ALSA QUIET) # To keep its complaints off the terminal.
if(TARGET ALSA::ALSA)
    target_link_libraries(app_drawing PRIVATE ALSA::ALSA)
    target_compile_definitions(app_drawing PRIVATE QUARTERS_WITH_ALSA)
endif()

find_package(X11 QUIET) # For what Qt does not tell of the keyboard, and for the screen saver.
if(TARGET X11::xcb AND TARGET X11::xkbcommon)
    target_link_libraries(app PRIVATE X11::X11 X11::xcb X11::xkbcommon)
    target_compile_definitions(app PRIVATE QUARTERS_WITH_X11)
endif()
