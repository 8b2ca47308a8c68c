#include "App.h"
#include "Engine.h"
#include "LaunchOptions.h"

#include <QGuiApplication>
#include <QIcon>
#include <QLocale>
#include <QOpenGLContext>
#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStandardPaths>

#include <cstdio>

using namespace Qt::StringLiterals;

namespace {

// QGuiApplication aborts without a display, and --help must work there.
tercet::LaunchOptions readOptionsWithoutDisplay(int argc, char **argv)
{
#ifdef Q_OS_ANDROID
    // A launcher passes no options, and Qt expects one application object in a process there.
    Q_UNUSED(argc)
    Q_UNUSED(argv)
    return {};
#else
    const QCoreApplication console(argc, argv);
    return tercet::readLaunchOptions(QCoreApplication::arguments());
#endif
}

// Qt aborts with a page of advice when it cannot reach a display. One line serves better.
std::unique_ptr<QGuiApplication> connectToDisplay(int &argc, char **argv)
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &, const QString &) {
            if (type != QtFatalMsg)
                return;
            std::fputs("tercet: No display could be opened. Start Tercet from a graphical "
                       "session, and check DISPLAY or WAYLAND_DISPLAY.\n",
                       stderr);
            std::_Exit(EXIT_FAILURE);
        });
    const auto restore = qScopeGuard([usual] { qInstallMessageHandler(usual); });
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

// Qt would otherwise keep caches of its own outside the folder that the player named.
void keepCachesOffDisk()
{
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
}

// Qt Quick would abort on a Linux desktop that has no OpenGL driver.
void drawInSoftwareIfNeeded()
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL
        && QGuiApplication::platformName() != u"offscreen"
        && !qEnvironmentVariableIsSet("QT_QUICK_BACKEND") && !QOpenGLContext().create())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
#endif
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"tercet"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TERCET_VERSION));
    const tercet::LaunchOptions options = readOptionsWithoutDisplay(argc, argv);
    if (options.exitStatus)
        return *options.exitStatus;
    if (!options.dataDir.isEmpty())
        keepCachesOffDisk();

    const auto gui = connectToDisplay(argc, argv);
    drawInSoftwareIfNeeded();
    QGuiApplication::setDesktopFileName(QStringLiteral(TERCET_APP_ID));
    QGuiApplication::setWindowIcon(QIcon(u":/icons/tercet.svg"_s));

    tercet::App app({.dataDir = options.dataDir.isEmpty() ? QStandardPaths::writableLocation(
                                    QStandardPaths::AppDataLocation)
                                                          : options.dataDir,
                     .seed = QRandomGenerator::system()->generate64(),
                     .systemLanguages = QLocale::system().uiLanguages()});
    app.language()->use(options.language);

    QQmlApplicationEngine engine;
    tercet::prepareEngine(engine);
    tercet::followLanguage(engine, app);
    engine.setInitialProperties({{u"app"_s, QVariant::fromValue(&app)},
                                 {u"startGame"_s, options.game},
                                 {u"startMode"_s, options.mode},
                                 {u"startCode"_s, options.code}});
    engine.load(QUrl(u"qrc:/qt/qml/Tercet/Main.qml"_s));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
