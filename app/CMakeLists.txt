quarters_module(formats PCH json LINKS gamecore_match nlohmann_json::nlohmann_json)
if(NOT QUARTERS_WITH_QT)
    return()
endif()

# Shared by both programs: no QtGui.
quarters_module(text PCH core LINKS gamecore_base Qt6::Core)
quarters_module(files PCH core LINKS app_formats app_text)
quarters_module(presets PCH core MOC LINKS app_files resources_presets)
quarters_module(scores PCH core MOC LINKS app_files Qt6::Sql)
quarters_module(net PCH core MOC LINKS app_files Qt6::Network)
quarters_module(cli PCH core MOC PROGRAM quarters-cli LINKS app_presets app_scores app_net catalog)

# The window.
quarters_module(settings PCH core MOC LINKS app_files)
quarters_module(look PCH widgets MOC LINKS gamecore_game app_text Qt6::Widgets)
quarters_module(render PCH widgets MOC LINKS gamecore_match app_look)
quarters_module(audio PCH core MOC LINKS gamecore_game Qt6::Core SDL2::SDL2)
quarters_module(input PCH widgets MOC LINKS app_settings app_look SDL2::SDL2)
quarters_module(play PCH widgets MOC LINKS app_render app_input)
quarters_module(shell PCH widgets MOC LINKS app_play app_presets)
quarters_module(shell/editing PCH widgets MOC LINKS app_shell editor)
quarters_module(shell/leaderboard PCH widgets MOC LINKS app_shell app_scores)
quarters_module(shell/lan PCH widgets MOC LINKS app_shell app_net)
quarters_module(shell/preferences PCH widgets MOC LINKS app_shell app_audio editor)
quarters_module(arcade PCH widgets MOC
    LINKS app_shell_editing app_shell_leaderboard app_shell_lan app_shell_preferences translations)
quarters_module(. PCH widgets PROGRAM quarters LINKS app_arcade catalog)

foreach(program IN ITEMS quarters quarters-cli)
    target_compile_definitions(${program} PRIVATE QUARTERS_VERSION="${PROJECT_VERSION}")
endforeach()

find_package(X11 QUIET) # To ask what the keys are called in the player's layout.
if(TARGET X11::xcb AND TARGET X11::xkbcommon)
    target_link_libraries(app_input PRIVATE X11::xcb X11::xkbcommon)
    target_compile_definitions(app_input PRIVATE QUARTERS_WITH_X11)
endif()
