#include "App.h"
#include "Engine.h"
#include "IconProvider.h"
#include "LaunchOptions.h"

#include <QGuiApplication>
#include <QIcon>
#include <QLocale>
#include <QOpenGLContext>
#include <QQmlEngine>
#include <QQuickWindow>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QStandardPaths>

#include <cstdio>
#include <span>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace Qt::StringLiterals;

namespace {

#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
constexpr bool onLinuxDesktop = true;
#else
constexpr bool onLinuxDesktop = false;
#endif

// Not through a passing QCoreApplication: its end would take Qt Quick's accessibility with it.
QStringList argumentsOf(int argc, char **argv)
{
    QStringList arguments;
    for (const char *argument : std::span(argv, argc))
        arguments.append(QString::fromLocal8Bit(argument));
    return arguments;
}

// Qt aborts with a page of advice when it cannot reach a display. One line serves better.
std::unique_ptr<QGuiApplication> connectToDisplay(int &argc, char **argv)
{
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
    return std::make_unique<QGuiApplication>(argc, argv);
}

// By default glibc gives QML's loader thread a heap of its own, and grows it a page at a time.
void shareOneHeap()
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 1);
#endif
}

// Qt would otherwise keep caches of its own outside the folder that the player named.
void keepCachesOffDisk()
{
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
}

// Qt Quick would abort on a Linux desktop that has no OpenGL driver.
void drawInSoftwareIfNeeded()
{
    if (QQuickWindow::graphicsApi() == QSGRendererInterface::OpenGL
        && QGuiApplication::platformName() != u"offscreen"
        && !qEnvironmentVariableIsSet("QT_QUICK_BACKEND") && !QOpenGLContext().create())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace

int main(int argc, char **argv)
{
    shareOneHeap();
    QCoreApplication::setApplicationName(u"tercet"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TERCET_VERSION));

    // Only Linux may lack a display, and --help must work there.
    auto gui = onLinuxDesktop ? nullptr : std::make_unique<QGuiApplication>(argc, argv);
    const tercet::LaunchOptions options =
        tercet::readLaunchOptions(gui ? QCoreApplication::arguments() : argumentsOf(argc, argv));
    if (options.exitStatus)
        return *options.exitStatus;
    if (!options.dataDir.isEmpty())
        keepCachesOffDisk();
    if (!gui) {
        gui = connectToDisplay(argc, argv);
        drawInSoftwareIfNeeded();
    }
    QGuiApplication::setDesktopFileName(QStringLiteral(TERCET_APP_ID));
    // Given a file name, QIcon would load every image plugin.
    QGuiApplication::setWindowIcon(QPixmap::fromImage(tercet::drawIcon(u"tercet"_s, {}, {})));

    tercet::App app({.dataDir = options.dataDir.isEmpty() ? QStandardPaths::writableLocation(
                                    QStandardPaths::AppDataLocation)
                                                          : options.dataDir,
                     .seed = QRandomGenerator::system()->generate64(),
                     .systemLanguages = QLocale::system().uiLanguages()});
    app.language()->use(options.language);

    tercet::prepareQml();
    QQmlEngine engine;
    tercet::prepareEngine(engine);
    tercet::followLanguage(engine, app);
    const auto window = tercet::openWindow(engine, app,
                                           {{u"startGame"_s, options.game},
                                            {u"startMode"_s, options.mode},
                                            {u"startCode"_s, options.code}});
    return window ? QGuiApplication::exec() : EXIT_FAILURE;
}
