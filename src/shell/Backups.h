#pragma once

#include "Backup.h"
#include "Game.h"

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

public:
    enum Status {
        Idle,
        Busy,
        Exported,
        Imported,
        /// The file is a backup that holds results or lists which this device lacks.
        WouldLose,
        /// This device's own data could not be read.
        ExportedInPart,
        /// It is in use, but this copy of the app cannot save it.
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

    Backups(App &app, GameFormats formats) : m_app(app), m_formats(std::move(formats)) {}

    Status status() const { return m_status; }
    int added() const { return m_added; }
    int leftOut() const { return m_leftOut; }
    QString exportedPath() const { return QDir::toNativeSeparators(m_target.toLocalFile()); }
    QString suggestedName() const;

    Q_INVOKABLE void exportTo(const QUrl &url) { write(url, false); }
    /// The player's answer to WouldLose.
    Q_INVOKABLE void replaceAnyway() { write(m_target, true); }
    Q_INVOKABLE void importFrom(const QUrl &url);
    Q_INVOKABLE void clearStatus() { setStatus(m_status == Busy ? Busy : Idle); }

signals:
    void changed();

private:
    struct Import;

    void write(const QUrl &url, bool mayLose);
    void merge(const Import &import);
    void setStatus(Status status);

    App &m_app;
    GameFormats m_formats;
    Status m_status = Idle;
    int m_added = 0;
    int m_leftOut = 0;
    QUrl m_target;
};

} // namespace tercet
