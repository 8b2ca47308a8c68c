#pragma once

#include "Backup.h"
#include "Job.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace tercet {

class App;

/// Exports everything to one file, and merges such a file in. Both happen in the background.
class Backups : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(Backups)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(Status status READ status NOTIFY changed FINAL)
    /// After an import, how many results were new.
    Q_PROPERTY(int added READ added NOTIFY changed FINAL)
    /// And how many games under way found no place beside those on this device.
    Q_PROPERTY(int leftOut READ leftOut NOTIFY changed FINAL)
    /// After an export, where the file is. Empty if it has no path, as on Android.
    Q_PROPERTY(QString exportedPath READ exportedPath NOTIFY changed FINAL)
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed FINAL)
    Q_PROPERTY(QUrl suggestedFile READ suggestedFile NOTIFY changed FINAL)
    Q_PROPERTY(QUrl documents READ documents CONSTANT FINAL)

public:
    enum Status {
        Idle,
        Busy,
        Exported,
        Imported,
        /// Some of this device's files could not be read.
        ExportedInPart,
        /// It is in use, but this copy of the app cannot save all of it.
        ImportedUnsaved,
        Unreadable,
        TooLarge,
        Damaged,
        WrongKind,
        NewerVersion,
        Unwritable,
        Occupied
    };
    Q_ENUM(Status)

    explicit Backups(App &app) : m_app(app) {}

    Status status() const { return m_status; }
    int added() const { return m_added; }
    int leftOut() const { return m_leftOut; }
    QString exportedPath() const { return m_exportedPath; }
    QString suggestedName() const;
    QUrl suggestedFile() const;
    QUrl documents() const;

    Q_INVOKABLE void exportTo(const QUrl &url);
    Q_INVOKABLE void importFrom(const QUrl &url);
    Q_INVOKABLE void clearStatus();

signals:
    void changed();

private:
    void write(const QUrl &url);
    void merge(const files::Backup &backup);
    /// Runs once the store has done all that it was asked so far.
    void afterStore(const std::function<void()> &next);
    void setStatus(Status status);

    App &m_app;
    Status m_status = Idle;
    int m_added = 0;
    int m_leftOut = 0;
    QString m_exportedPath;
    /// Apart from the store, so that a slow file never holds up a move.
    Job m_job;
};

} // namespace tercet
