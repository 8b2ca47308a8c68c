#pragma once

#include <QProcess>

/// What a program did, run to its end with no display.
struct Outcome
{
    /// -1 for a crash.
    int status = -1;
    QString output;
    QString errors;
};

inline Outcome runProgram(const char *path, const QStringList &arguments,
                          const QByteArray &input = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(QString::fromLatin1(name));
    environment.insert(QStringLiteral("LC_ALL"), QStringLiteral("C.UTF-8"));

    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QString::fromUtf8(path), arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(120000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}
