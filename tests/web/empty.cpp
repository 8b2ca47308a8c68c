// The baseline of the web benchmark: an empty Qt Quick window, in the same page as the app.

#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include <emscripten/val.h>

int main(int argc, char **argv)
{
    static int argumentCount = argc;
    auto *gui = new QGuiApplication(argumentCount, argv);
    auto *engine = new QQmlApplicationEngine(gui);
    engine->loadData("import QtQuick\nWindow { visibility: Window.FullScreen }");
    auto *window = qobject_cast<QQuickWindow *>(engine->rootObjects().value(0));
    QObject::connect(window, &QQuickWindow::frameSwapped, [] {
        emscripten::val::module_property("callPage")(0, std::string("drawn"), std::string("[]"));
    });
    return window == nullptr ? 1 : 0;
}
