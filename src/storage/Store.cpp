#include "Store.h"

using namespace std::chrono_literals;

namespace tercet {

constexpr bool hasThreads = QT_CONFIG(thread);

Store::Store(const QString &folder, const GameFormats &games, bool isSecondCopy)
{
    if constexpr (hasThreads) {
        m_worker.moveToThread(&m_thread);
        m_thread.start();
    }
    post([=, this] { m_folder.emplace(folder, games, isSecondCopy); });
    m_retry.setInterval(2s);
    connect(&m_retry, &QTimer::timeout, this,
            [this] { post([this] { m_folder->returnToDisk(); }); });
}

Store::~Store()
{
    flush();
    if constexpr (hasThreads) {
        QMetaObject::invokeMethod(
            &m_worker, [this] { m_folder.reset(); }, Qt::BlockingQueuedConnection);
        m_thread.quit();
        m_thread.wait();
    }
}

void Store::write(Database::Work work)
{
    QMutexLocker locker(&m_mutex);
    m_waiting.push_back(std::move(work));
    const bool isFirst = m_waiting.size() == 1;
    locker.unlock();
    if (isFirst)
        post([this] { writeWaiting(); });
}

void Store::flush()
{
    post(
        [this] {
            m_folder->returnToDisk(true);
            m_folder->refreshSpare(true);
        },
        Qt::BlockingQueuedConnection);
}

void Store::post(const std::function<void()> &step, Qt::ConnectionType type)
{
    const auto stepAndReport = [this, step] {
        step();
        emit worked();
        const auto tell = [this, obstacle = m_folder->obstacle(), repair = m_folder->takeRepair()] {
            report(obstacle, repair);
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
    };
    QMetaObject::invokeMethod(&m_worker, stepAndReport, hasThreads ? type : Qt::DirectConnection);
}

void Store::writeWaiting()
{
    QMutexLocker locker(&m_mutex);
    const std::vector<Database::Work> waiting = std::exchange(m_waiting, {});
    locker.unlock();
    m_folder->transact([&](Database &database) {
        for (const Database::Work &work : waiting)
            work(database);
    });
    m_folder->refreshSpare(false);
}

void Store::report(trouble::Kind obstacle, trouble::Kind repair)
{
    if (repair != trouble::None)
        emit repaired(repair == trouble::Recovered);
    if (std::exchange(m_obstacle, obstacle) == obstacle)
        return;
    if (obstacle == trouble::CannotSave || obstacle == trouble::Locked)
        m_retry.start();
    else
        m_retry.stop();
    emit obstacleChanged();
}

} // namespace tercet
