add_library(translations INTERFACE)
