quarters_module(. PCH widgets MOC LINKS gamecore_match app_text app_render)
