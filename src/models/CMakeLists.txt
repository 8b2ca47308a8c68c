tercet_add_layer(models QT USES tercet_files Qt6::Quick Qt6::Svg)
target_include_directories(tercet_models PUBLIC shell proximity words lasso)

qt_add_qml_module(tercet_models
    URI Tercet.Models
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES
        App.cpp App.h
        Engine.cpp Engine.h
        shell/Camera.cpp shell/Camera.h
        shell/IconProvider.cpp shell/IconProvider.h
        shell/Language.cpp shell/Language.h
        shell/Settings.cpp shell/Settings.h
        shell/SystemTheme.cpp shell/SystemTheme.h
        proximity/GridModel.cpp proximity/GridModel.h
        words/GuessModel.cpp words/GuessModel.h
        lasso/UnitLayer.cpp lasso/UnitLayer.h
        lasso/UnitModel.cpp lasso/UnitModel.h
        lasso/SpriteNodes.cpp lasso/SpriteNodes.h
)
