quarters_module(app_formats FOLDERS formats LINKS gamecore nlohmann_json::nlohmann_json)
if(NOT QUARTERS_WITH_QT)
    return()
endif()

# Shared by both programs: no QtGui.
quarters_subfolders(store store)
quarters_module(app_core MOC FOLDERS ${store} net options
    LINKS app_formats editor_text resources_presets Qt6::Sql Qt6::Network Qt6::Concurrent)
quarters_module(quarters-cli PROGRAM FOLDERS cli LINKS app_core catalog)

# The window.
quarters_subfolders(features features)
quarters_module(app_drawing HOT MOC FOLDERS ui/look ui/render ui/audio LINKS editor SDL2::SDL2)
quarters_module(app MOC FOLDERS ui/input ui/play services shell ${features} .
    LINKS app_core app_drawing translations)
add_executable(quarters main.cpp)
target_link_libraries(quarters PRIVATE app catalog)
quarters_optimise_lightly(quarters)

foreach(program IN ITEMS quarters quarters-cli)
    target_compile_definitions(${program} PRIVATE QUARTERS_VERSION="${PROJECT_VERSION}")
endforeach()

find_package(X11 QUIET) # To ask what the keys are called in the player's layout.
if(TARGET X11::xcb AND TARGET X11::xkbcommon)
    target_link_libraries(app PRIVATE X11::xcb X11::xkbcommon)
    target_compile_definitions(app PRIVATE QUARTERS_WITH_X11)
endif()
