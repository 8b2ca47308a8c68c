#pragma once

#include <QLockFile>

#include <optional>

namespace tercet::files {

/// Keeps a folder for one process until the lock is destroyed or the process dies.
class FolderLock
{
public:
    enum Attempt { Taken, HeldElsewhere, Failed };

    FolderLock() = default;
    Q_DISABLE_COPY_MOVE(FolderLock)
    ~FolderLock();

    /// Creates the folder if need be.
    Attempt take(const QString &folder);

private:
    int m_descriptor = -1;
    std::optional<QLockFile> m_lockFile;
};

} // namespace tercet::files
