#include "SystemTheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#include <array>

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

void SystemTheme::setAppearance(Settings::Appearance appearance)
{
    if (std::exchange(m_appearance, appearance) == appearance)
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    constexpr std::array schemes{Qt::ColorScheme::Unknown, Qt::ColorScheme::Light,
                                 Qt::ColorScheme::Dark};
    QGuiApplication::styleHints()->setColorScheme(schemes.at(appearance));
#endif
    emit darkChanged();
}

bool SystemTheme::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ApplicationPaletteChange && watched == QGuiApplication::instance())
        emit darkChanged();
    return false;
}

} // namespace tercet
