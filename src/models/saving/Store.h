#pragma once

#include "DataFolder.h"

#include <QObject>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace tercet {

class Notices;

/// Writes documents on a thread of its own, in the order given, and tells the player of trouble.
class Store : public QObject
{
    Q_OBJECT

public:
    Store(const QString &dataDir, Notices &notices);
    ~Store() override;

    bool isLeftAlone(const QString &name) const { return m_folder.leftAlone().contains(name); }
    bool hasReadAll() const { return m_folder.leftAlone().isEmpty(); }
    bool isSavingAll() const
    {
        return hasReadAll() && !m_folder.isSecondCopy() && !m_retry.isActive();
    }

    /// Blocks, on any thread. Returns true if the document was damaged and should be saved anew.
    bool load(const QString &name, const files::DataFolder::Reader &reader);
    /// Returns at once. Of several versions that wait, only the last is written.
    void save(const QString &name, const QJsonObject &content);
    /// For work given to run(): writes now, and says whether that succeeded.
    bool saveNow(const QString &name, const QJsonObject &content);
    /// Long work calls it between its steps, so that moves do not wait for the end.
    void saveWaiting();
    void reportLost(const QString &name);
    void removeNow(const QString &name);
    /// Waits for all that has been asked, and tries once more what failed.
    void flush();

    /// Runs `work` on the store's thread, then hands its value to `done` on this one.
    template <typename Work, typename Done>
    void run(QObject *context, const Work &work, const Done &done)
    {
        m_thread.start([this, guard = QPointer(context), work, done] {
            QMetaObject::invokeMethod(this, [guard, done, value = work()] {
                if (guard)
                    done(value);
            });
        });
    }

signals:
    /// The disk takes writes again.
    void recovered();

private:
    void retry();
    void setFailing(bool failing);

    files::DataFolder m_folder;
    Notices &m_notices;
    QMutex m_mutex;
    QList<std::pair<QString, QJsonObject>> m_waiting;
    /// Touched by the store's thread alone.
    QHash<QString, QJsonObject> m_failed;
    QTimer m_retry;
    QThreadPool m_thread;
};

} // namespace tercet
