tercet_add_layer(models QT USES tercet_files Qt6::Quick Qt6::Svg)
target_include_directories(tercet_models PUBLIC shell saving proximity words lasso)

qt_add_qml_module(tercet_models
    URI Tercet.Models
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES
        App.cpp App.h
        Engine.cpp Engine.h
        lasso/SpriteNodes.cpp lasso/SpriteNodes.h
        lasso/UnitLayer.cpp lasso/UnitLayer.h
        lasso/UnitModel.cpp lasso/UnitModel.h
        proximity/GridModel.cpp proximity/GridModel.h
        saving/Backups.cpp saving/Backups.h
        saving/MonthModel.cpp saving/MonthModel.h
        saving/Notices.cpp saving/Notices.h
        saving/PlayClock.cpp saving/PlayClock.h
        saving/Records.cpp saving/Records.h
        saving/ResultLog.cpp saving/ResultLog.h
        saving/Session.cpp saving/Session.h
        saving/Store.cpp saving/Store.h
        saving/Today.cpp saving/Today.h
        shell/Camera.cpp shell/Camera.h
        shell/Clipboard.cpp shell/Clipboard.h
        shell/IconProvider.cpp shell/IconProvider.h
        shell/Language.cpp shell/Language.h
        shell/Settings.cpp shell/Settings.h
        shell/SystemTheme.cpp shell/SystemTheme.h
        words/GuessModel.cpp words/GuessModel.h
)
