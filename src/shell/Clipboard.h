#pragma once

#include "Browser.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tercet {

/// The clipboard, which QML cannot reach by itself.
class Clipboard : public QObject
{
    Q_OBJECT
    QML_ELEMENT

public:
    Clipboard()
    {
        connect(&m_browser, &Browser::told, this,
                [this](const QString &, const QVariant &text) { emit pasted(text.toString()); });
    }

    /// A browser answers later, and only if the player lets it.
    Q_INVOKABLE void paste()
    {
        if (Browser::isPresent())
            m_browser.call(QStringLiteral("paste"));
        else
            emit pasted(QGuiApplication::clipboard()->text());
    }

signals:
    void pasted(const QString &text);

private:
    Browser m_browser;
};

} // namespace tercet
