# The app for a browser. scripts/lib/make_site.py puts it together with the page in web/.

function(tercet_link_for_page target)
    # A scan of the imports would bring Qt's dialogs and styles, which a page never shows.
    set_target_properties(${target} PROPERTIES
        QT_QML_MODULE_NO_IMPORT_SCAN ON QT_WASM_INITIAL_MEMORY 32MB)
    target_link_libraries(${target} PRIVATE
        Qt6::qmlplugin Qt6::modelsplugin Qt6::qtquick2plugin)
    qt_import_plugins(${target} EXCLUDE_BY_TYPE imageformats iconengines)
    # The page's content security policy forbids eval().
    target_link_options(${target} PRIVATE -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web -sEXPORT_ES6=1)
endfunction()

tercet_link_for_page(tercet)
target_link_libraries(tercet PRIVATE Qt6::qquicklayoutsplugin Qt6::qtquicktemplates2plugin)
qt_import_plugins(tercet INCLUDE Qt6::QSQLiteDriverPlugin)
