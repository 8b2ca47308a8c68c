#pragma once

#include "Statistics.h"

#include <QString>

#include <memory>

namespace tercet {

class Store;

/// One game's results file. It is read only when needed, and only on the store's thread, so a long
/// history costs the interface nothing.
class ResultLog
{
public:
    struct Snapshot
    {
        std::vector<Result> results;
        Statistics statistics;
        /// How many of the results just offered were new.
        int added = 0;
        bool onDisk = false;
    };

    ResultLog(Store &store, QString name) : m_store(store), m_name(std::move(name)) {}

    std::shared_ptr<const Snapshot> merge(const std::vector<Result> &offered);

private:
    Store &m_store;
    QString m_name;
    std::vector<Result> m_results;
    bool m_loaded = false;
    bool m_unsaved = false;
};

} // namespace tercet
