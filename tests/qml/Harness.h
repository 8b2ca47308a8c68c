#pragma once

#include "TestApp.h"

#include <QQuickWindow>

/// What view tests need from C++: a private app in a set position, and the system around it.
class Harness : public QObject
{
    Q_OBJECT

public:
    explicit Harness(QQmlEngine &engine) : m_engine(engine) {}

    Q_INVOKABLE tercet::App *startApp();
    Q_INVOKABLE void stopApp();
    /// Without letting a frame pass.
    Q_INVOKABLE void finishDeletions() const;
    /// On the same data folder, in which one file may be damaged first.
    Q_INVOKABLE tercet::App *restartApp(const QString &fileToDamage = {});
    Q_INVOKABLE QString environment(const QString &name) const;
    Q_INVOKABLE QStringList viewNames() const;
    Q_INVOKABLE void reportLost(const QString &document) const;
    /// The frames drawn and the timers fired while nothing is done for this long.
    Q_INVOKABLE QVariantMap activityOver(QQuickWindow *window, int milliseconds) const;
    Q_INVOKABLE void passSeconds(int seconds);
    Q_INVOKABLE void setSuspended(bool suspended);
    Q_INVOKABLE QString clipboard() const;
    Q_INVOKABLE void setClipboard(const QString &text) const;
    Q_INVOKABLE int objectCount(QObject *parent) const;
    /// Puts files, and folders if their names end with a slash, where the file sheet starts.
    Q_INVOKABLE void addDocuments(const QStringList &names, const QString &text = {}) const;
    Q_INVOKABLE void dropFile(QQuickWindow *window, const QUrl &file) const;

    /// A Classic board that these presses win.
    Q_INVOKABLE void dealBoard(const QList<int> &presses);
    Q_INVOKABLE void dealWord(const QString &spelling, const QString &language);
    Q_INVOKABLE QString secret() const;
    Q_INVOKABLE QPointF unitPosition(int unit) const;
    Q_INVOKABLE qreal unitRadius() const;
    Q_INVOKABLE bool isSelected(int unit) const;
    Q_INVOKABLE QVariantList markedUnits() const;

    /// A key as a keyboard layout delivers it. Returns whether the app took it.
    Q_INVOKABLE bool sendKey(QQuickWindow *window, int key, const QString &text,
                             int modifiers = 0) const;
    /// The second half of a double click.
    Q_INVOKABLE void sendSecondClick(QQuickWindow *window, QPointF point) const;
    /// What Android asks before it raises its keyboard.
    Q_INVOKABLE bool wantsSystemKeyboard() const;
    /// What the data folder's file holds at this moment.
    Q_INVOKABLE QString saved(const QString &name) const;
    Q_INVOKABLE void setSystemDark(bool dark) const;
    Q_INVOKABLE bool wantsGpu() const;

private:
    tercet::App *handOver();
    tercet::App &app() const { return *m_app->get(); }

    QQmlEngine &m_engine;
    std::optional<TestApp> m_app;
};
