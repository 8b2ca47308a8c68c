#include "PackDesk.h"

#include "QrPicture.h"
#include "TextDecoding.h"

#include <QBuffer>
#include <QCollator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tercet {

QString PackDesk::fileName() const
{
    static const QRegularExpression unfit(u"[^\\pL\\pN]+"_s);
    const QString plain = name().replace(unfit, u" "_s).trimmed().replace(u' ', u'-');
    return plain.isEmpty() ? u"pack"_s : plain;
}

bool PackDesk::fitsQrCode() const
{
    return QrPicture::canHold(link());
}

QStringList PackDesk::spellings() const
{
    QStringList list;
    for (const words::PackWord &entry : m_pack.words)
        list.append(QString::fromStdString(entry.word.spelling));
    return list;
}

QList<int> PackDesk::misses() const
{
    const std::vector<int> counts = words::missesOf(m_replies, m_pack.words.size());
    return {counts.begin(), counts.end()};
}

QList<int> PackDesk::hardest() const
{
    const std::vector<int> places = words::hardestWords(m_replies, m_pack.words.size());
    return {places.begin(), places.end()};
}

void PackDesk::open(WordLists *lists, const QString &id)
{
    m_lists = lists;
    m_id = id;
    const StoredPacks stored = lists->readPack(id);
    try {
        m_pack = words::packIn(stored.packs.empty() ? QString() : stored.packs.front().code);
        m_code = codeOf(m_pack);
    } catch (const BadPuzzle &) {
        m_pack = {};
        m_code.clear();
    }
    QStringList codes;
    for (const StoredPacks::Reply &reply : stored.replies)
        codes.append(reply.code);
    m_replies = words::readMessages(codes.join(u'\n'), m_pack).replies;
    emit opened();
    show();
}

void PackDesk::collect(const QString &messages)
{
    if (!m_lists)
        return;
    const words::FoundReplies found = words::readMessages(messages, m_pack);
    std::vector<words::Reply> fresh;
    m_repeats = found.repeats;
    m_overflow = 0;
    for (const words::Reply &reply : found.replies) {
        if (std::ranges::find(m_replies, reply) != m_replies.end())
            ++m_repeats;
        else if (m_replies.size() + fresh.size() >= maxReplies)
            ++m_overflow;
        else
            fresh.push_back(reply);
    }
    m_added = static_cast<int>(fresh.size());
    m_lists->addReplies(m_id, fresh);
    m_replies.insert(m_replies.end(), fresh.begin(), fresh.end());
    Rows strays;
    for (const auto &[line, player, after] : found.strays)
        strays.append(QVariantList{line, player, after});
    m_strays.setRows(strays);
    show();
}

bool PackDesk::collectFrom(const QUrl &file)
{
    try {
        const std::optional<QString> text = decodeText(readBytes(fileNameOf(file)));
        if (text)
            collect(*text);
        return text.has_value();
    } catch (const BadFile &) {
        return false;
    }
}

bool PackDesk::saveText(const QUrl &file, const QString &text)
{
    return writeBytes(file, text.toUtf8());
}

bool PackDesk::savePicture(const QUrl &file) const
{
    constexpr int pixelsPerModule = 8;
    const QImage modules = QrPicture::imageOf(link());
    QBuffer png;
    return modules.scaled(modules.size() * pixelsPerModule).save(&png, "PNG")
           && writeBytes(file, png.data());
}

bool PackDesk::saveTable(const QUrl &file, const QString &language) const
{
    return saveText(file, QChar(QChar::ByteOrderMark) + words::csvOf(m_pack, m_replies, language));
}

void PackDesk::show()
{
    std::ranges::stable_sort(m_replies, QCollator(), [](const words::Reply &reply) {
        return QString::fromStdString(reply.player);
    });
    const QStringList all = spellings();
    Rows rows;
    for (const words::Reply &reply : m_replies) {
        QStringList cells;
        QStringList missed;
        for (const words::WordScore &score : reply.scores) {
            if (!score.isRight())
                missed.append(all[cells.size()]);
            cells.append(words::cellOf(score));
        }
        rows.append(QVariantList{QString::fromStdString(reply.player), reply.rightCount(), cells,
                                 missed.join(u", ")});
    }
    setRows(rows);
    emit changed();
}

} // namespace tercet
