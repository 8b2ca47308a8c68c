#include "FileBrowser.h"

#include <QCollator>
#include <QGuiApplication>
#include <QPluginLoader>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

QStringList entriesOf(const QString &path, const QString &suffix)
{
    const QDir folder(path);
    const QStringList patterns = suffix.isEmpty() ? QStringList() : QStringList(u"*."_s + suffix);
    QStringList folders = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Unsorted);
    QStringList files = folder.entryList(patterns, QDir::Files, QDir::Unsorted);
    QCollator collator;
    collator.setNumericMode(true);
    collator.setCaseSensitivity(Qt::CaseInsensitive);
    std::ranges::sort(folders, collator);
    std::ranges::sort(files, collator);
    for (QString &name : folders)
        name += u'/';
    return folders + files;
}

} // namespace

bool FileBrowser::systemHasDialog()
{
    if (QStringList{u"android"_s, u"windows"_s, u"cocoa"_s}.contains(
            QGuiApplication::platformName()))
        return true;
    // Only private API says so outright. KDE's theme is left out, as its dialog needs Qt Widgets.
    return QPluginLoader(u"platformthemes/qgtk3"_s).isLoaded()
           || QPluginLoader(u"platformthemes/qxdgdesktopportal"_s).isLoaded();
}

void FileBrowser::browse(const QString &suffix)
{
    m_suffix = suffix;
    m_entries.clear();
    m_job.start([path = m_folder.path(),
                 suffix](const Job::Cancelled &) { return entriesOf(path, suffix); },
                [this](const QStringList &entries) {
                    m_entries = entries;
                    emit entriesChanged();
                });
    emit entriesChanged();
}

FileBrowser::Kind FileBrowser::kindOf(const QString &name) const
{
    const QFileInfo place = resolve(name);
    if (place.isDir())
        return place.isReadable() ? Folder : LockedFolder;
    if (place.exists())
        return File;
    return place.dir().exists() && !name.endsWith(u'/') ? NewFile : Nowhere;
}

QUrl FileBrowser::urlOf(const QString &name) const
{
    return QUrl::fromLocalFile(resolve(name).filePath());
}

int FileBrowser::find(const QString &start) const
{
    const auto found = std::ranges::find_if(m_entries, [&](const QString &name) {
        return name.startsWith(start, Qt::CaseInsensitive);
    });
    return found == m_entries.end() ? -1 : static_cast<int>(found - m_entries.begin());
}

void FileBrowser::enter(const QString &name)
{
    if (kindOf(name) != Folder)
        return;
    m_folder.setPath(resolve(name).filePath());
    emit folderChanged();
    browse(m_suffix);
}

QFileInfo FileBrowser::resolve(const QString &name) const
{
    // A file manager copies a file as its URL.
    QString path = name.startsWith(u"file://") ? QUrl(name).toLocalFile() : name;
    if (path == u"~" || path.startsWith(u"~/"))
        path.replace(0, 1, QDir::homePath());
    // Joined by hand, or a name that begins with a colon would be one of Qt's resources.
    if (QDir::isRelativePath(path) || path.startsWith(u':'))
        path = m_folder.path() + u'/' + path;
    const QFileInfo place(QDir::cleanPath(path));
    const bool takesSuffix = !m_suffix.isEmpty() && !place.exists()
                             && place.suffix().compare(m_suffix, Qt::CaseInsensitive) != 0;
    return takesSuffix ? QFileInfo(place.filePath() + u'.' + m_suffix) : place;
}

} // namespace tercet
