#include "ResultLog.h"

#include "ResultFile.h"
#include "Store.h"

namespace tercet {

std::shared_ptr<const ResultLog::Snapshot> ResultLog::merge(const std::vector<Result> &offered)
{
    if (!std::exchange(m_loaded, true)) {
        m_unsaved = m_store.load(m_name, [this](const QJsonObject &json) {
            mergeResults(m_results, files::readResultsDocument(json));
        });
    }
    const int added = mergeResults(m_results, offered);
    if (added > 0 || m_unsaved) {
        m_store.saveWaiting();
        const QJsonObject document = files::resultsDocument(m_results);
        m_store.saveWaiting();
        m_unsaved = !m_store.saveNow(m_name, document);
    }
    return std::make_shared<const Snapshot>(
        Snapshot{m_results, summarise(m_results), added, !m_unsaved});
}

} // namespace tercet
