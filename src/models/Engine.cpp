#include "Engine.h"

#include "App.h"
#include "DoubleTapFilter.h"
#include "IconProvider.h"

#include <QDirIterator>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QQmlEngine>
#include <QStyleHints>

using namespace Qt::StringLiterals;

namespace tercet {

void prepareEngine(QQmlEngine &engine)
{
    // Qt 6.5 and later look here without being told.
    engine.addImportPath(u":/qt/qml"_s);
    engine.addImageProvider(u"icon"_s, new IconProvider);
    for (QDirIterator fonts(u":/fonts"_s); fonts.hasNext();)
        QFontDatabase::addApplicationFont(fonts.next());
    // A blinking cursor would keep an idle window drawing.
    QGuiApplication::styleHints()->setCursorFlashTime(0);
    if (QT_VERSION < QT_VERSION_CHECK(6, 8, 0))
        QCoreApplication::instance()->installEventFilter(new DoubleTapFilter(&engine));
}

void followLanguage(QQmlEngine &engine, App &app)
{
    QObject::connect(app.language(), &Language::currentChanged, &engine, &QQmlEngine::retranslate);
}

} // namespace tercet
