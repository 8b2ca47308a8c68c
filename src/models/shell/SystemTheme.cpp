#include "SystemTheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

namespace tercet {

SystemTheme::SystemTheme(QObject *parent) : QObject(parent)
{
    QGuiApplication::instance()->installEventFilter(this);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &SystemTheme::darkChanged);
#endif
}

bool SystemTheme::isDark() const
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
    if (scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    const QPalette palette = QGuiApplication::palette();
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

bool SystemTheme::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ApplicationPaletteChange && watched == QGuiApplication::instance())
        emit darkChanged();
    return false;
}

} // namespace tercet
