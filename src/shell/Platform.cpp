#include "Platform.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFileOpenEvent>
#include <QGuiApplication>

using namespace Qt::StringLiterals;

namespace tercet {

Platform::Platform()
{
    QCoreApplication::instance()->installEventFilter(this);
    // Android's links come this way, and the one that started the app too.
    QDesktopServices::setUrlHandler(u"tercet"_s, this, "openLink");
}

Platform::~Platform()
{
    QDesktopServices::unsetUrlHandler(u"tercet"_s);
}

void Platform::share(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
    showShareSheet(text);
}

bool Platform::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != QCoreApplication::instance())
        return false;
    if (event->type() == QEvent::LocaleChange)
        emit localeChanged();
    // And macOS's this way.
    if (event->type() == QEvent::FileOpen
        && static_cast<QFileOpenEvent *>(event)->url().scheme() == u"tercet")
        emit linkOpened(static_cast<QFileOpenEvent *>(event)->url());
    return false;
}

} // namespace tercet
