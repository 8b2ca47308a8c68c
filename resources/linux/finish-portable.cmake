# Run by CPack on the staged archive: drops what is never loaded, and adds the libraries' licences.

set(stage ${CPACK_TEMPORARY_INSTALL_DIRECTORY})

foreach(style FluentWinUI3 Fusion Imagine Material Universal)
    file(GLOB libraries ${stage}/lib/libQt6QuickControls2${style}*)
    file(REMOVE_RECURSE ${stage}/lib/qt6/qml/QtQuick/Controls/${style} ${libraries})
endforeach()

# Where there is no driver, GLX would abort. EGL only fails, and Tercet then draws in software.
file(REMOVE ${stage}/lib/qt6/plugins/xcbglintegrations/libqxcb-glx-integration.so)

set(folder ${stage}/share/doc/tercet/licences)
# FreeType asks only for this credit, and GCC's libraries keep their terms in a folder of their own.
# SQLite is in the public domain.
file(WRITE ${folder}/bundled.txt "Parts of this software are copyright The FreeType Project.\n\n")
file(COPY ${CPACK_TERCET_QT_PREFIX}/share/licenses/ DESTINATION ${folder})

# Each conda package has a record of its files, and of where its licences were unpacked.
file(GLOB libraries RELATIVE ${stage} ${stage}/lib/*.so*)
file(GLOB records ${CPACK_TERCET_QT_PREFIX}/conda-meta/*.json)
foreach(path IN LISTS records)
    file(READ ${path} record)
    foreach(bundled IN LISTS libraries ITEMS share/X11/xkb)
        string(FIND "${record}" "\"${bundled}\"" place)
        if(place GREATER_EQUAL 0)
            foreach(key name version license extracted_package_dir)
                string(JSON ${key} GET "${record}" ${key})
            endforeach()
            file(APPEND ${folder}/bundled.txt "${name} ${version}, from conda-forge: ${license}\n")
            if(EXISTS ${extracted_package_dir}/info/licenses)
                file(COPY ${extracted_package_dir}/info/licenses/ DESTINATION ${folder}/${name})
            elseif(NOT name MATCHES "freetype|libgcc|libstdcxx|libsqlite")
                message(WARNING "conda's cache holds no licence text for ${name}.")
            endif()
            break()
        endif()
    endforeach()
endforeach()
