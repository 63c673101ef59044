quarters_module(base PCH standard)
quarters_module(rules PCH standard LINKS gamecore_base)
quarters_module(game PCH standard LINKS gamecore_rules)
quarters_module(match PCH standard LINKS gamecore_game)
quarters_module(grid PCH standard LINKS gamecore_game)
quarters_module(flyers PCH standard LINKS gamecore_game)

quarters_module(. PCH standard LINKS gamecore_match)
add_library(catalog ALIAS gamecore)

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*)
foreach(game IN LISTS games)
    quarters_module(${game} PCH standard LINKS gamecore_grid gamecore_flyers)
    string(REPLACE / _ name gamecore/${game})
    target_link_libraries(gamecore PUBLIC ${name})
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${game}/Definition.cpp) # SCAFFOLD
        target_compile_definitions(gamecore PRIVATE QUARTERS_HAS_${name})
    endif()
endforeach()
