#include "App.h"
#include "Engine.h"
#include "LaunchOptions.h"

#include <QGuiApplication>
#include <QIcon>
#include <QLocale>
#include <QQmlApplicationEngine>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace {

// QGuiApplication aborts without a display, and --help must work there.
tercet::LaunchOptions readOptionsWithoutDisplay(int argc, char **argv)
{
    const QCoreApplication console(argc, argv);
    return tercet::readLaunchOptions(QCoreApplication::arguments());
}

bool hasDisplay()
{
#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               std::not_fn(qEnvironmentVariableIsEmpty));
#else
    return true;
#endif
}

// Qt would otherwise keep caches of its own outside the folder that the player named.
void keepCachesOffDisk()
{
    QCoreApplication::setAttribute(Qt::AA_DisableShaderDiskCache);
}

} // namespace

int main(int argc, char **argv)
{
    QCoreApplication::setApplicationName(u"tercet"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(TERCET_VERSION));
    const tercet::LaunchOptions options = readOptionsWithoutDisplay(argc, argv);
    if (options.exitStatus)
        return *options.exitStatus;
    if (!hasDisplay()) {
        QTextStream(stderr) << "tercet: No display: neither DISPLAY nor WAYLAND_DISPLAY is set.\n";
        return 1;
    }
    if (!options.dataDir.isEmpty())
        keepCachesOffDisk();

    const QGuiApplication gui(argc, argv);
    QGuiApplication::setDesktopFileName(u"org.tercet.Tercet"_s);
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
    engine.setInitialProperties(
        {{u"app"_s, QVariant::fromValue(&app)}, {u"startGame"_s, options.game}});
    engine.load(QUrl(u"qrc:/qt/qml/Tercet/Main.qml"_s));
    return engine.rootObjects().isEmpty() ? 1 : QGuiApplication::exec();
}
