#pragma once

#include "App.h"

#include <QQmlEngine>
#include <QQuickWindow>

#include <functional>

namespace bench {

/// Wall-clock milliseconds.
double timeOf(const std::function<void()> &work);
/// The value below which this share of the samples lie.
double percentile(std::vector<double> samples, double share);
double median(std::vector<double> samples);
double medianTimeOf(int runs, const std::function<void()> &work);

/// Stops the benchmark if the program fails. Returns what it printed.
QByteArray runToEnd(const QString &program, const QStringList &arguments);

void heading(const QString &title);
/// Prints a figure, its baseline, and the one over the other.
void compare(const QString &what, double value, double baseline, const char *unit,
             const QString &target);
void report(const QString &what, const QString &value, const QString &target = {});

/// The real window, on the given app.
class Window
{
public:
    Window(tercet::App &app, const QString &game, const QString &mode = {});

    QQuickWindow *get() const;
    /// As the home page's buttons do.
    void openGame(const QString &game, const QString &mode) const;
    /// Waits for a frame. Returns the milliseconds from the start of its sync to its end.
    double drawFrame() const;

private:
    QQmlEngine m_engine;
    std::unique_ptr<QObject> m_window;
};

// The sections.
void proximity();
void words();
void lasso();
void history();
void start();
void endurance();
/// What start() runs in a process of its own: open a game, and print the CPU time that took.
void openOnce(const QString &game);
/// What history() runs in a process of its own: start, draw one frame, print the CPU time used.
void startOnce(const QString &dataDir, const QString &game);

} // namespace bench
