#pragma once

#include "TestApp.h"

#include <QTest>

/// One move that ends nothing, in the game on screen. Different ways give different moves.
inline void makeAMove(const TestApp &app, const tercet::Game *game, int way = 0)
{
    const QString rules = rulesOnScreen(game);
    if (rules == u"board") {
        // Twice on one piece never wins.
        app.grid()->press(way);
        app.grid()->press(way);
    } else if (rules == u"puzzle") {
        int piece = -1;
        for (int passed = 0; passed <= way;
             passed += app.puzzle()->game().start().canPress(piece) ? 1 : 0)
            piece = (piece + 1) % app.puzzle()->rowCount();
        app.puzzle()->leave(piece);
    } else if (rules == u"classic" || rules == u"pack") {
        (rules == u"pack" ? app.pack() : app.guesses())->type(QChar(u'a' + way));
    } else if (rules == u"banners") {
        tercet::UnitModel *units = app.lasso()->banners()->units();
        units->camera()->setViewSize({400, 600});
        units->selectAll();
        units->sendTo(QPointF(100 + 50 * way, 300));
    } else {
        tercet::UnitModel *units = app.lasso()->outposts()->units();
        units->camera()->setViewSize({400, 600});
        units->selectAll();
        units->sendTo(app.lasso()->outposts()->sites()->placeOf(2 + way));
    }
}

inline void giveUp(const TestApp &app, const tercet::Game *game)
{
    const QString rules = rulesOnScreen(game);
    if (rules == u"board")
        app.grid()->giveUp();
    else if (rules == u"puzzle")
        app.puzzle()->giveUp();
    else if (rules == u"classic" || rules == u"pack")
        (rules == u"pack" ? app.pack() : app.guesses())->giveUp();
    else if (rules == u"banners")
        app.lasso()->banners()->giveUp();
    else
        app.lasso()->outposts()->giveUp();
}

inline QString idOf(const tercet::Game *game)
{
    return game->session()->current().id;
}

inline tercet::Backups::Status awaitBackup(const TestApp &app)
{
    while (app->backups()->status() == tercet::Backups::Busy)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return app->backups()->status();
}

inline tercet::Backups::Status exportTo(const TestApp &app, const QString &path)
{
    app->backups()->exportTo(QUrl::fromLocalFile(path));
    return awaitBackup(app);
}

inline tercet::Backups::Status importInto(const TestApp &app, const QString &path)
{
    app->backups()->importFrom(QUrl::fromLocalFile(path));
    return awaitBackup(app);
}

/// To a new file in the app's folder, whose path it returns.
inline QString exportFrom(const TestApp &app)
{
    QString path = app.path("é #1.backup");
    QFile::remove(path);
    if (exportTo(app, path) > tercet::Backups::ExportedInPart)
        qFatal("The export failed.");
    return path;
}

/// Each imports the other's backup, made before either import.
inline void exchange(const TestApp &one, const TestApp &other)
{
    const QString first = exportFrom(one);
    const QString second = exportFrom(other);
    QCOMPARE(importInto(one, second), tercet::Backups::Imported);
    QCOMPARE(importInto(other, first), tercet::Backups::Imported);
}
