#include "Unfinished.h"

#include "ResultJson.h"

using namespace Qt::StringLiterals;

namespace tercet {

int Unfinished::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant Unfinished::data(const QModelIndex &index, int role) const
{
    if (!m_game || role != Qt::UserRole || !checkIndex(index, CheckIndexOption::IndexIsValid))
        return {};
    const GameFormat &format = m_game->format();
    const std::optional<SavedGame> saved = readSave(m_rows[index.row()], format);
    if (!saved)
        return QVariantMap();
    const SavePreview preview = format.rulesOf(saved->code)->previewOf(*saved);
    const QDate movedOn =
        saved->movedAt > 0 ? QDateTime::fromMSecsSinceEpoch(saved->movedAt).date() : QDate();
    return QVariantMap{{u"mode"_s, saved->mode},
                       {u"level"_s, saved->level},
                       {u"date"_s, saved->date.toString(Qt::ISODate)},
                       {u"language"_s, saved->language},
                       {u"movedOn"_s, movedOn.toString(Qt::ISODate)},
                       {u"moves"_s, saved->standing.moves},
                       {u"seconds"_s, saved->elapsedMs / 1000},
                       {u"category"_s, toJson(categoryOf(*saved, format)).toVariantMap()},
                       {u"columns"_s, preview.columns},
                       {u"cells"_s, QVariant::fromValue(preview.cells)},
                       {u"text"_s, preview.text}};
}

void Unfinished::setGame(Game *game)
{
    m_game = game;
    m_discarded.clear();
    refresh();
}

void Unfinished::refresh()
{
    beginResetModel();
    m_rows = m_game ? m_game->saves().rows({.to = SaveRow::UnderWay}) : QList<SaveRow>();
    m_rows.removeIf([](const SaveRow &row) { return row.stage == SaveRow::Untouched; });
    std::ranges::stable_sort(m_rows, std::greater(), &SaveRow::movedAt);
    endResetModel();
    emit changed();
}

void Unfinished::open(int row)
{
    if (!m_game || row < 0 || row >= rowCount())
        return;
    // An import may have replaced it since the list was read.
    if (!m_game->show(m_game->saves().byKey(m_rows[row].key)))
        refresh();
}

void Unfinished::discard(int row)
{
    if (!m_game || row < 0 || row >= rowCount())
        return;
    beginRemoveRows({}, row, row);
    m_discarded.append({row, m_rows.takeAt(row)});
    endRemoveRows();
    m_game->saves().discard(m_discarded.last().second);
    emit changed();
}

void Unfinished::undo()
{
    if (!m_game || m_discarded.isEmpty())
        return;
    const auto [place, save] = m_discarded.takeLast();
    // A game that was still on screen comes back by itself at its next move.
    if (m_game->saves().rows({.key = save.key}).isEmpty()) {
        const int row = std::min(place, rowCount());
        beginInsertRows({}, row, row);
        m_rows.insert(row, save);
        endInsertRows();
        m_game->saves().undoDiscard(save);
    }
    emit changed();
}

} // namespace tercet
