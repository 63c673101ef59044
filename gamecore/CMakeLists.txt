quarters_module(gamecore HOT FOLDERS base rules game match grid flyers)

file(GLOB games CONFIGURE_DEPENDS games/*)
quarters_module(catalog HOT FOLDERS . ${games} LINKS gamecore)
