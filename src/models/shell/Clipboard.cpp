#include "Clipboard.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tercet {

void Clipboard::copy(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
}

QString Clipboard::paste() const
{
    return QGuiApplication::clipboard()->text();
}

} // namespace tercet
