#pragma once

#include <QDir>
#include <QUrl>
#include <QtQml/qqml.h>

namespace tercet {

/// A local folder, for FileSheet. Qt's FolderListModel cannot list one with a # in its path.
/// A `name` may also be a path, relative to the folder or absolute.
class Folder : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QUrl url MEMBER m_url NOTIFY urlChanged FINAL)
    Q_PROPERTY(QString path READ path NOTIFY urlChanged FINAL)
    Q_PROPERTY(QStringList folders READ folders NOTIFY urlChanged FINAL)
    Q_PROPERTY(QStringList files READ files NOTIFY urlChanged FINAL)

public:
    QString path() const { return QDir::toNativeSeparators(m_url.toLocalFile()); }
    QStringList folders() const { return namesOf(QDir::Dirs | QDir::NoDotAndDotDot); }
    QStringList files() const { return namesOf(QDir::Files); }

    Q_INVOKABLE QUrl urlOf(const QString &name) const { return QUrl::fromLocalFile(pathOf(name)); }
    Q_INVOKABLE bool has(const QString &name) const { return QFileInfo::exists(pathOf(name)); }
    Q_INVOKABLE bool hasFolder(const QString &name) const
    {
        return QFileInfo(pathOf(name)).isDir();
    }

signals:
    void urlChanged();

private:
    QString pathOf(const QString &name) const
    {
        // QDir would take a name that starts with a colon for one of the app's resources.
        const QString safeName = name.startsWith(u':') ? QStringLiteral("./") + name : name;
        const QString whole = QDir::cleanPath(QDir(m_url.toLocalFile()).filePath(safeName));
        // The root is its own parent.
        return whole == u"/.." ? QDir::rootPath() : whole;
    }

    QStringList namesOf(QDir::Filters kind) const
    {
        return QDir(m_url.toLocalFile()).entryList(kind, QDir::LocaleAware | QDir::IgnoreCase);
    }

    QUrl m_url;
};

} // namespace tercet
