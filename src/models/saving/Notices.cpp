#include "Notices.h"

namespace tercet {

void Notices::post(Kind kind, const QString &document)
{
    if (m_queue.contains(std::pair(kind, document)))
        return;
    m_queue.append({kind, document});
    emit changed();
}

void Notices::withdraw(Kind kind)
{
    if (m_queue.removeIf([kind](const auto &notice) { return notice.first == kind; }) > 0)
        emit changed();
}

void Notices::dismiss()
{
    if (m_queue.isEmpty())
        return;
    m_queue.removeFirst();
    emit changed();
}

} // namespace tercet
