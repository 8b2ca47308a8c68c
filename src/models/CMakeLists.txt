tercet_add_layer(models QT USES tercet_files Qt6::Quick Qt6::Svg)
target_include_directories(tercet_models PUBLIC shell drawing saving proximity words lasso)

qt_add_qml_module(tercet_models
    URI Tercet.Models
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES
        App.cpp App.h
        Engine.cpp Engine.h
        drawing/Camera.cpp drawing/Camera.h
        drawing/IconProvider.cpp drawing/IconProvider.h
        drawing/SpriteLayer.cpp drawing/SpriteLayer.h
        drawing/SpriteNodes.cpp drawing/SpriteNodes.h
        lasso/DrillModel.cpp lasso/DrillModel.h
        lasso/MatchModel.cpp lasso/MatchModel.h
        lasso/Playback.cpp lasso/Playback.h
        lasso/UnitLayer.cpp lasso/UnitLayer.h
        lasso/UnitModel.cpp lasso/UnitModel.h
        proximity/EditorModel.cpp proximity/EditorModel.h
        proximity/GridModel.cpp proximity/GridModel.h
        proximity/Guide.cpp proximity/Guide.h
        proximity/PieceLayer.cpp proximity/PieceLayer.h
        proximity/PieceModel.cpp proximity/PieceModel.h
        saving/Backups.cpp saving/Backups.h
        saving/MonthModel.cpp saving/MonthModel.h
        saving/Notices.cpp saving/Notices.h
        saving/PlayClock.cpp saving/PlayClock.h
        saving/Records.cpp saving/Records.h
        saving/ResultLog.cpp saving/ResultLog.h
        saving/Session.cpp saving/Session.h
        saving/Store.cpp saving/Store.h
        saving/Tally.cpp saving/Tally.h
        saving/Today.cpp saving/Today.h
        shell/Announcer.cpp shell/Announcer.h
        shell/Clipboard.cpp shell/Clipboard.h
        shell/Countdown.h
        shell/DoubleTapFilter.cpp shell/DoubleTapFilter.h
        shell/FileBrowser.cpp shell/FileBrowser.h
        shell/Job.h
        shell/KeyboardWatch.cpp shell/KeyboardWatch.h
        shell/Language.cpp shell/Language.h
        shell/Settings.cpp shell/Settings.h
        shell/SystemTheme.cpp shell/SystemTheme.h
        words/CoachModel.cpp words/CoachModel.h
        words/GuessModel.cpp words/GuessModel.h
        words/ListImport.cpp words/ListImport.h
        words/RoundDealer.cpp words/RoundDealer.h
        words/WordLists.cpp words/WordLists.h
)
