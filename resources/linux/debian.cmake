set(TERCET_MAINTAINER "The Tercet maintainers <tercet@example.org>"
    CACHE STRING "The .deb's contact; the default address is a placeholder")

string(TIMESTAMP changelog_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
tercet_install_compressed(changelog ${CMAKE_INSTALL_DATADIR}/doc/tercet)

set(CPACK_GENERATOR DEB)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER ${TERCET_MAINTAINER})
# The section "games" would require /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
In Proximity, a press turns a piece and its neighbours until they all match.
In Words, coloured marks lead to a secret word. In Lasso, a drag selects the
units that hold banners. Each has a daily puzzle and saves as you play.

Tercet works offline, in French and English, by touch, mouse or keyboard.]])
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, where dpkg-shlibdeps cannot see it.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
    hicolor-icon-theme libqt6sql6-sqlite qt6-qpa-plugins qml6-module-qt-labs-folderlistmodel
    qml6-module-qtqml qml6-module-qtqml-models qml6-module-qtqml-workerscript qml6-module-qtquick
    qml6-module-qtquick-controls qml6-module-qtquick-dialogs qml6-module-qtquick-layouts
    qml6-module-qtquick-templates qml6-module-qtquick-window qml6-module-qtmultimedia
)
# A platform theme gives the desktop's own file dialog, which is far better than Qt's stand-in.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "qt6-wayland, qt6-translations-l10n, qt6-gtk-platformtheme | qt6-xdgdesktopportal-platformtheme")
