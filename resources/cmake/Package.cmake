# What `cmake --install` puts where, and the packages that CPack makes of it. Presets and translations
# are compiled in, so the programs are all that is needed to play.
if(NOT TARGET quarters)
    return()
endif()

include(GNUInstallDirs)
install(TARGETS quarters quarters-cli BUNDLE DESTINATION .)
set(CPACK_PACKAGE_NAME quarters)
set(CPACK_GENERATOR ZIP)

# quarters_install_gzipped(FILE FOLDER): as manual pages and change logs are kept.
function(quarters_install_gzipped file folder)
    get_filename_component(name ${file} NAME)
    set(gzipped ${PROJECT_BINARY_DIR}/package/${name}.gz)
    add_custom_command(OUTPUT ${gzipped} DEPENDS ${file} COMMAND gzip -9nc ${file} > ${gzipped} VERBATIM)
    add_custom_target(gzip_${name} DEPENDS ${gzipped})
    add_dependencies(quarters gzip_${name}) # A build of the programs alone can then be installed.
    install(FILES ${gzipped} DESTINATION ${folder})
endfunction()

if(UNIX AND NOT APPLE)
    set(resources ${PROJECT_SOURCE_DIR}/resources)
    set(share ${CMAKE_INSTALL_DATADIR})
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
    install(FILES ${resources}/desktop/quarters.desktop DESTINATION ${share}/applications)
    install(FILES ${resources}/desktop/org.example.quarters.metainfo.xml DESTINATION ${share}/metainfo)
    install(FILES ${resources}/desktop/quarters.xml DESTINATION ${share}/mime/packages)
    install(FILES ${resources}/icons/quarters.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
    install(FILES ${resources}/icons/quarters.png DESTINATION ${share}/icons/hicolor/128x128/apps)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/quarters RENAME copyright)
    quarters_install_gzipped(${resources}/desktop/changelog ${share}/doc/quarters)
    quarters_install_gzipped(${resources}/man/quarters.6 ${CMAKE_INSTALL_MANDIR}/man6)
    quarters_install_gzipped(${resources}/man/quarters-cli.6 ${CMAKE_INSTALL_MANDIR}/man6)
    set(CPACK_GENERATOR DEB)
else()
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

set(CPACK_PACKAGE_VENDOR "The Quarters developers")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR} <quarters@example.invalid>") # A .deb must have one.
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "five arcade classics with rules that you can change")
set(CPACK_PACKAGE_DESCRIPTION
    "Quarters is Snake, Blockade, Tetris, Asteroids and Space Invaders in one
window, with a rules editor, a leaderboard with replays, computer players,
gamepads and play over the local network.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's games section demands /usr/games, which is not on every PATH. Menus go by the .desktop file.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What Qt loads while it runs, which the linker's list does not show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, qt6-qpa-plugins, qt6-translations-l10n, hicolor-icon-theme")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, fonts-dejavu-core")
include(CPack)
