#include "DataFolder.h"

#include "Fields.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace tercet::files {

namespace {

QString twinOf(const QString &path)
{
    return path + u".bak"_s;
}

bool holdsDocuments(const QString &folder)
{
    return !QDir(folder).entryList({u"*.json"_s}, QDir::Files).isEmpty();
}

std::optional<FileError> tryRead(const QString &kind, const QString &path,
                                 const DataFolder::Reader &reader)
{
    const auto document = readDocument(kind, path);
    if (const auto *error = std::get_if<FileError>(&document))
        return *error;
    try {
        reader(std::get<QJsonObject>(document));
    } catch (const Damaged &) {
        return FileError::Damaged;
    }
    return std::nullopt;
}

} // namespace

DataFolder::DataFolder(QString path)
    : m_path(std::move(path)),
      m_lockState(m_lock.take(m_path)),
      m_startedEmpty(m_lockState == FolderLock::Failed && !holdsDocuments(m_path))
{
}

bool DataFolder::isSecondCopy() const
{
    const QMutexLocker locker(&m_mutex);
    return m_lockState == FolderLock::HeldElsewhere;
}

QSet<QString> DataFolder::leftAlone() const
{
    const QMutexLocker locker(&m_mutex);
    return m_leftAlone;
}

DataFolder::Loaded DataFolder::load(const QString &name, const Reader &reader)
{
    QStringList damaged;
    std::optional<FileError> error;
    for (const QString &path : {pathOf(name), twinOf(pathOf(name))}) {
        if (!QFileInfo::exists(path))
            continue;
        error = tryRead(name, path, reader);
        if (!error || error == FileError::NewerVersion || error == FileError::Unreadable)
            break;
        damaged.append(path);
    }

    const QMutexLocker locker(&m_mutex);
    if (error == FileError::NewerVersion || error == FileError::Unreadable) {
        m_leftAlone.insert(name);
        return error == FileError::NewerVersion ? Loaded::NewerVersion : Loaded::Unreadable;
    }
    if (damaged.isEmpty())
        return Loaded::Fine;
    m_damagedPaths.unite({damaged.cbegin(), damaged.cend()});
    if (m_lockState == FolderLock::Taken)
        setAsideDamagedFiles(name);
    return error ? Loaded::Lost : Loaded::Recovered;
}

DataFolder::Written DataFolder::write(const QString &name, const QJsonObject &content)
{
    {
        const QMutexLocker locker(&m_mutex);
        const bool owned = ownsFolder();
        if (m_lockState == FolderLock::HeldElsewhere || m_leftAlone.contains(name))
            return Written::NotAllowed;
        if (!owned || !setAsideDamagedFiles(name))
            return Written::Failed;
    }
    const QByteArray bytes = formatDocument(name, content);
    const bool written = bytes.size() <= maxFileBytes && QDir().mkpath(m_path)
                         && writeAtomically(pathOf(name), bytes)
                         && writeAtomically(twinOf(pathOf(name)), bytes);
    return written ? Written::Done : Written::Failed;
}

void DataFolder::remove(const QString &name)
{
    const QMutexLocker locker(&m_mutex);
    if (ownsFolder() && !m_leftAlone.contains(name) && setAsideDamagedFiles(name)) {
        QFile::remove(twinOf(pathOf(name)));
        QFile::remove(pathOf(name));
    }
}

QString DataFolder::pathOf(const QString &name) const
{
    return u"%1/%2.json"_s.arg(m_path, name);
}

bool DataFolder::ownsFolder()
{
    if (m_lockState == FolderLock::Failed) {
        m_lockState = m_lock.take(m_path);
        // Another copy came and went while the folder could not be made.
        if (m_lockState == FolderLock::Taken && m_startedEmpty && holdsDocuments(m_path))
            m_lockState = FolderLock::HeldElsewhere;
    }
    return m_lockState == FolderLock::Taken;
}

bool DataFolder::setAsideDamagedFiles(const QString &name)
{
    for (const QString &path : {pathOf(name), twinOf(pathOf(name))}) {
        if (!m_damagedPaths.contains(path))
            continue;
        const QString aside = path + u".damaged-"_s;
        int number = 1;
        while (QFileInfo::exists(aside + QString::number(number)))
            ++number;
        if (QFileInfo::exists(path) && !QDir().rename(path, aside + QString::number(number)))
            return false;
        m_damagedPaths.remove(path);
    }
    return true;
}

} // namespace tercet::files
