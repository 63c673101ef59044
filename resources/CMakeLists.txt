# The presets, packs, cups, parts, templates and the icon are compiled in, so the programs need no data files.
file(GLOB presets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} presets/*/*.json packs/*.json
    packs/*/*.qpack cups/*.json parts/*.json templates/*/*.json)
add_library(resources_presets STATIC ${empty_source})
target_link_libraries(resources_presets PRIVATE Qt6::Core)
qt_add_resources(resources_presets presets PREFIX / FILES ${presets} icons/quarters.png)
