set(engine base rules game match grid flyers levels party)
quarters_module(gamecore_engine HOT FOLDERS ${engine})

file(GLOB games CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} games/*)
quarters_subfolders(game_parts games)
quarters_module(gamecore HOT FOLDERS . ${game_parts} LINKS gamecore_engine)
add_library(catalog ALIAS gamecore)

# Other programs may link a folder by its name.
foreach(folder IN LISTS engine)
    add_library(gamecore_${folder} ALIAS gamecore_engine)
endforeach()
foreach(folder IN LISTS games)
    string(REPLACE / _ name ${folder})
    add_library(gamecore_${name} ALIAS gamecore)
endforeach()
