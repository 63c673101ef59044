quarters_module(gamecore_engine HOT FOLDERS base rules game match logic grid flyers levels party)

quarters_subfolders(game_parts games)
quarters_module(gamecore HOT FOLDERS . ${game_parts} LINKS gamecore_engine)
add_library(catalog ALIAS gamecore)
