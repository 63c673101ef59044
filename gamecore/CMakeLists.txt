quarters_module(gamecore_engine HOT FOLDERS base rules game match logic grid flyers levels party)

quarters_subfolders(game_parts games)
quarters_module(gamecore HOT FOLDERS . ${game_parts} LINKS gamecore_engine)
add_library(catalog ALIAS gamecore)

# The solver knows no game, and tuning it rebuilds neither the engine nor the games.
quarters_subfolders(solver_parts solver)
quarters_module(gamecore_solver HOT FOLDERS ${solver_parts} LINKS gamecore_engine)
