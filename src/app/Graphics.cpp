#include "Graphics.h"

#include <QGuiApplication>
#include <QOpenGLContext>
#include <QQuickWindow>

using namespace Qt::StringLiterals;

namespace tercet {

bool holdsGpu(const QDir &devices)
{
    const QDir drm(devices.filePath(u"dri"_s));
    return !drm.entryList({u"renderD*"_s}, QDir::Files | QDir::System).isEmpty()
           || devices.exists(u"nvidiactl"_s) || devices.exists(u"dxg"_s);
}

void chooseGraphics()
{
    if (qEnvironmentVariableIsSet("QT_QUICK_BACKEND")
        || qEnvironmentVariableIsSet("QSG_RHI_BACKEND"))
        return;
    // The devices come first: with no GPU, merely asking for a context loads Mesa and LLVM, which
    // triples the cost of the start. With no driver, Qt Quick would abort.
    if (!holdsGpu(QDir(u"/dev"_s)) || QGuiApplication::platformName() == u"offscreen"
        || !QOpenGLContext().create())
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
}

} // namespace tercet
