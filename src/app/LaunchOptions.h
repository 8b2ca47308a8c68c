#pragma once

#include "App.h"

namespace tercet {

/// What the command line asks of the app. An empty text means that it was not given.
struct LaunchOptions
{
    QString game;
    QString mode;
    QString language;
    QString dataDir;
    QString code;
    /// As given, but fit to hand to a copy that runs in another folder.
    QStringList arguments = {};
    /// Set when the arguments were answered or refused, and the app should not start.
    std::optional<int> exitStatus = {};

    void applyTo(App &app) const;
};

/// Needs no display. Prints the help, the version, or one line about a bad argument.
LaunchOptions readLaunchOptions(const QStringList &arguments, const GameFormats &games);

} // namespace tercet
