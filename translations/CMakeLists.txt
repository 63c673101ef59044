# The translations are compiled in, as :/translations/quarters_LANG.qm.
file(GLOB sources CONFIGURE_DEPENDS quarters_*.ts)
add_library(translations STATIC ${empty_source})
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_lrelease(translations TS_FILES ${sources} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_custom_target(update-translations
    COMMAND ${PROJECT_SOURCE_DIR}/.ci/translations --update --lupdate $<TARGET_FILE:Qt6::lupdate>
    COMMENT "Bringing translations/*.ts up to date with the sources"
    VERBATIM)
