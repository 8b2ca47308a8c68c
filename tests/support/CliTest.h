#pragma once

#include "Program.h"

#include <QJsonDocument>
#include <QJsonObject>

inline Outcome cli(const QString &arguments, const QByteArray &input = {})
{
    return runProgram(TERCET_CLI, QProcess::splitCommand(arguments), input);
}

inline QJsonObject jsonOf(const Outcome &outcome)
{
    return QJsonDocument::fromJson(outcome.output.toUtf8()).object();
}

/// Exit status 2, nothing on standard output, and one line that names the cause.
inline bool isRefusal(const Outcome &outcome, const QString &cause)
{
    return outcome.status == 2 && outcome.output.isEmpty() && outcome.errors.count(u'\n') == 1
           && outcome.errors.contains(cause);
}
