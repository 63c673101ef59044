quarters_module(formats PCH json LINKS gamecore_match nlohmann_json::nlohmann_json)
if(NOT QUARTERS_WITH_QT)
    return()
endif()

# Shared by both programs: no QtGui.
quarters_module(store/text PCH core LINKS editor_text)
quarters_module(store/files PCH core LINKS app_formats app_store_text)
quarters_module(store/presets PCH core MOC LINKS app_store_files resources_presets)
quarters_module(store/scores PCH core MOC LINKS app_store_files Qt6::Sql Qt6::Concurrent)
quarters_module(store/settings PCH core MOC LINKS app_store_files)
quarters_module(net PCH core MOC LINKS app_formats app_store_text Qt6::Network)
quarters_module(options PCH core LINKS gamecore_game Qt6::Core)
quarters_module(cli PCH core MOC PROGRAM quarters-cli LINKS app_options app_store_presets app_store_scores app_net catalog)

# The window.
quarters_module(ui/look PCH widgets MOC LINKS gamecore_game editor_widgets)
quarters_module(ui/render HOT MOC LINKS gamecore_match app_ui_look Qt6::Concurrent)
quarters_module(ui/audio HOT LINKS gamecore_game Qt6::Concurrent SDL2::SDL2)
quarters_module(ui/input PCH widgets MOC LINKS app_store_settings app_ui_look SDL2::SDL2)
quarters_module(ui/play PCH widgets MOC LINKS app_ui_render app_ui_input)
quarters_module(shell PCH widgets MOC LINKS app_ui_play app_store_presets)
quarters_module(features/editing PCH widgets MOC LINKS app_shell editor)
quarters_module(features/leaderboard PCH widgets MOC LINKS app_shell app_store_scores)
quarters_module(features/lan PCH widgets MOC LINKS app_shell app_net)
quarters_module(features/preferences PCH widgets MOC LINKS app_shell app_ui_audio editor_form)
quarters_module(. PCH widgets MOC
    LINKS app_options app_features_editing app_features_leaderboard app_features_lan app_features_preferences translations)
add_executable(quarters main.cpp)
target_compile_options(quarters PRIVATE ${light_optimisation})
target_link_libraries(quarters PRIVATE app catalog)

foreach(program IN ITEMS quarters quarters-cli)
    target_compile_definitions(${program} PRIVATE QUARTERS_VERSION="${PROJECT_VERSION}")
endforeach()

find_package(X11 QUIET) # To ask what the keys are called in the player's layout.
if(TARGET X11::xcb AND TARGET X11::xkbcommon)
    target_link_libraries(app_ui_input PRIVATE X11::xcb X11::xkbcommon)
    target_compile_definitions(app_ui_input PRIVATE QUARTERS_WITH_X11)
endif()
