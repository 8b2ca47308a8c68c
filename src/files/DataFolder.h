#pragma once

#include "Document.h"
#include "FolderLock.h"

#include <QMutex>
#include <QSet>

#include <functional>

namespace tercet::files {

/// The player's documents on disk, each as NAME.json with a twin, NAME.json.bak. It never
/// overwrites a file that it could not read. Loads and writes block, and may come from any thread.
class DataFolder
{
public:
    enum class Loaded {
        Fine,
        /// The file was damaged and is set aside. Its twin was read instead.
        Recovered,
        /// The same, but there was no good twin.
        Lost,
        // These two are left as they are, and never written.
        NewerVersion,
        Unreadable,
    };
    enum class Written { Done, Failed, NotAllowed };

    /// Takes a document's content, or throws Damaged and keeps none of it.
    using Reader = std::function<void(const QJsonObject &)>;

    explicit DataFolder(QString path);

    /// Another copy of the app had the folder first, so this one writes nothing.
    bool isSecondCopy() const;
    /// The documents that could not be read, and so are never written.
    QSet<QString> leftAlone() const;
    /// The reader is not called if there is nothing to read.
    Loaded load(const QString &name, const Reader &reader);
    Written write(const QString &name, const QJsonObject &content);
    /// Deletes a document and its twin, unless writing it is not allowed.
    void remove(const QString &name);

private:
    QString pathOf(const QString &name) const;
    bool ownsFolder();
    bool setAsideDamagedFiles(const QString &name);

    const QString m_path;
    mutable QMutex m_mutex;
    FolderLock m_lock;
    FolderLock::Attempt m_lockState;
    bool m_startedEmpty;
    QSet<QString> m_leftAlone;
    QSet<QString> m_damagedPaths;
};

} // namespace tercet::files
