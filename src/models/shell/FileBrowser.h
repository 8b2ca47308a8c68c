#pragma once

#include "Job.h"

#include <QDir>
#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// The folder in which the player looks for a file, and what it holds.
class FileBrowser : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(FileBrowser)
    QML_UNCREATABLE("Owned by App")

    /// If not, Qt would draw a dialog that suits neither a small window nor the theme.
    Q_PROPERTY(bool systemHasDialog READ systemHasDialog CONSTANT FINAL)
    Q_PROPERTY(QUrl folder READ folder NOTIFY folderChanged FINAL)
    Q_PROPERTY(QString path READ path NOTIFY folderChanged FINAL)
    Q_PROPERTY(bool atRoot READ isAtRoot NOTIFY folderChanged FINAL)
    /// Folders, whose names end with a slash, then files. Hidden ones are left out.
    Q_PROPERTY(QStringList entries READ entries NOTIFY entriesChanged FINAL)
    Q_PROPERTY(bool listed READ isListed NOTIFY entriesChanged FINAL)

public:
    enum Kind { Folder, File, NewFile, LockedFolder, Nowhere };
    Q_ENUM(Kind)

    explicit FileBrowser(const QString &start) : m_folder(start) {}

    static bool systemHasDialog();
    QUrl folder() const { return QUrl::fromLocalFile(m_folder.path()); }
    QString path() const { return QDir::toNativeSeparators(m_folder.path()); }
    bool isAtRoot() const { return m_folder.isRoot(); }
    QStringList entries() const { return m_entries; }
    bool isListed() const { return !m_job.isRunning(); }

    /// Lists the files with this suffix, or all if it is empty. A new name is given it.
    Q_INVOKABLE void browse(const QString &suffix);
    /// A name is one of the entries or anything typed: it may be a path, or begin with ~.
    Q_INVOKABLE tercet::FileBrowser::Kind kindOf(const QString &name) const;
    Q_INVOKABLE QUrl urlOf(const QString &name) const;
    /// The first entry that begins so, or -1.
    Q_INVOKABLE int find(const QString &start) const;
    Q_INVOKABLE void enter(const QString &name);

signals:
    void folderChanged();
    void entriesChanged();

private:
    QFileInfo resolve(const QString &name) const;

    QDir m_folder;
    QString m_suffix;
    QStringList m_entries;
    Job m_job;
};

} // namespace tercet
