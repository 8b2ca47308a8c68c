#include "FolderLock.h"

#include <QDir>

#ifdef Q_OS_UNIX
#include <cerrno>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

using namespace Qt::StringLiterals;

namespace tercet::files {

FolderLock::~FolderLock()
{
#ifdef Q_OS_UNIX
    if (m_descriptor >= 0)
        ::close(m_descriptor);
#endif
}

FolderLock::Attempt FolderLock::take(const QString &folder)
{
    if (!QDir().mkpath(folder))
        return Failed;
#ifdef Q_OS_UNIX
    // Locking the folder itself needs no disk space, and a kill leaves nothing stale behind.
    if (m_descriptor < 0)
        m_descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    if (m_descriptor >= 0 && ::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0)
        return Taken;
    if (errno == EWOULDBLOCK)
        return HeldElsewhere;
#endif
    // Windows, and network file systems that cannot lock a folder.
    m_lockFile.emplace(folder + u"/lock"_s);
    m_lockFile->setStaleLockTime(0);
    if (m_lockFile->tryLock())
        return Taken;
    return m_lockFile->error() == QLockFile::LockFailedError ? HeldElsewhere : Failed;
}

} // namespace tercet::files
