#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace tercet {

/// Slow work in the background, one piece at a time. The value of work that was cancelled, or
/// replaced by other work, is never delivered.
class Job : public QObject
{
    Q_OBJECT

public:
    using Cancelled = std::atomic<bool>;

    Job() { m_thread.setMaxThreadCount(1); }
    ~Job() override { *m_cancelled = true; }

    bool isRunning() const { return !*m_cancelled; }
    void cancel() { *m_cancelled = true; }

    /// `work` is given a flag to watch, and must touch nothing that this thread uses.
    template <typename Work, typename Done>
    void start(const Work &work, const Done &done)
    {
        cancel();
        m_cancelled = std::make_shared<Cancelled>(false);
        m_thread.start([this, cancelled = m_cancelled, work, done] {
            QMetaObject::invokeMethod(this, [cancelled, done, value = work(*cancelled)] {
                if (!cancelled->exchange(true))
                    done(value);
            });
        });
    }

private:
    std::shared_ptr<Cancelled> m_cancelled = std::make_shared<Cancelled>(true);
    QThreadPool m_thread;
};

} // namespace tercet
