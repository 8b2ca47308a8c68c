#include "Store.h"

#include "Notices.h"

using namespace std::chrono_literals;

namespace tercet {

using files::DataFolder;

Store::Store(const QString &dataDir, Notices &notices) : m_folder(dataDir), m_notices(notices)
{
    m_thread.setMaxThreadCount(1);
    m_retry.setInterval(2s);
    connect(&m_retry, &QTimer::timeout, this, [this] { m_thread.start([this] { retry(); }); });
    if (m_folder.isSecondCopy())
        notices.post(Notices::SecondCopy);
}

Store::~Store()
{
    flush();
}

bool Store::load(const QString &name, const DataFolder::Reader &reader)
{
    const auto tell = [&](Notices::Kind kind) {
        QMetaObject::invokeMethod(this, [this, kind, name] { m_notices.post(kind, name); });
        return kind == Notices::Recovered || kind == Notices::Lost;
    };
    switch (m_folder.load(name, reader)) {
    case DataFolder::Loaded::Fine:
        break;
    case DataFolder::Loaded::Recovered:
        return tell(Notices::Recovered);
    case DataFolder::Loaded::Lost:
        return tell(Notices::Lost);
    case DataFolder::Loaded::NewerVersion:
        return tell(Notices::NewerVersion);
    case DataFolder::Loaded::Unreadable:
        return tell(Notices::Unreadable);
    }
    return false;
}

void Store::save(const QString &name, const QJsonObject &content)
{
    const QMutexLocker locker(&m_mutex);
    // To the back, so that it still follows whatever was saved before it.
    m_waiting.removeIf([&name](const auto &waiting) { return waiting.first == name; });
    m_waiting.append({name, content});
    m_thread.start([this] { saveWaiting(); });
}

bool Store::saveNow(const QString &name, const QJsonObject &content)
{
    const DataFolder::Written written = m_folder.write(name, content);
    const bool wasFailing = !m_failed.isEmpty();
    if (written == DataFolder::Written::Failed)
        m_failed.insert(name, content);
    else
        m_failed.remove(name);
    if (const bool failing = !m_failed.isEmpty(); failing != wasFailing)
        QMetaObject::invokeMethod(this, [this, failing] { setFailing(failing); });
    return written == DataFolder::Written::Done;
}

void Store::reportLost(const QString &name)
{
    m_notices.post(Notices::Lost, name);
}

void Store::removeNow(const QString &name)
{
    m_folder.remove(name);
}

void Store::flush()
{
    m_thread.start([this] { retry(); });
    m_thread.waitForDone();
}

void Store::saveWaiting()
{
    QMutexLocker locker(&m_mutex);
    const auto waiting = std::exchange(m_waiting, {});
    locker.unlock();
    for (const auto &[name, content] : waiting)
        saveNow(name, content);
}

void Store::retry()
{
    const QHash<QString, QJsonObject> failed = m_failed;
    for (const auto &[name, content] : failed.asKeyValueRange())
        saveNow(name, content);
}

void Store::setFailing(bool failing)
{
    if (failing) {
        m_retry.start();
        m_notices.post(Notices::CannotSave);
        return;
    }
    m_retry.stop();
    m_notices.withdraw(Notices::CannotSave);
    if (m_folder.isSecondCopy())
        m_notices.post(Notices::SecondCopy);
    emit recovered();
}

} // namespace tercet
