#include "Replies.h"

#include "Csv.h"
#include "Escaping.h"

#include <QStringTokenizer>
#include <set>

using namespace Qt::StringLiterals;

namespace tercet::words {

FoundReplies readMessages(const QString &text, const Pack &pack)
{
    constexpr qsizetype mostStraysNamed = 100;
    const std::uint32_t packId = idOf(pack);
    FoundReplies received;
    std::set<std::string> known;
    const auto lines = text.tokenize(u'\n');
    auto line = lines.begin();
    // Asked for in rising order.
    auto lineAt = [&, number = 1](int wanted) mutable {
        constexpr qsizetype longestQuoted = 30;
        for (; number < wanted; ++number)
            ++line;
        return wanted > 0 ? plainLine(line->left(longestQuoted).toString()) : QString();
    };
    scanCodes(text.toStdString(), {&replyFormat, 1}, [&](const Sighting &sighting) {
        const auto *code = std::get_if<GameCode>(&sighting.found);
        const std::optional<Reply> reply = code != nullptr ? replyFrom(code->puzzle) : std::nullopt;
        const bool isOurs =
            reply && reply->packId == packId && reply->scores.size() == pack.words.size();
        if (reply && !known.insert(formatCode(*code)).second) {
            received.repeats += isOurs ? 1 : 0;
        } else if (isOurs) {
            received.replies.push_back(*reply);
        } else if (++received.strayCount <= mostStraysNamed) {
            received.strays.append({sighting.line,
                                    reply ? QString::fromStdString(reply->player) : QString(),
                                    lineAt(sighting.line - 1)});
        }
        return true;
    });
    return received;
}

QString csvOf(const Pack &pack, std::span<const Reply> replies, const QString &language)
{
    const bool isFrench = language == u"fr";
    const QChar delimiter = isFrench ? u';' : u',';
    QStringList cells{isFrench ? u"Joueur"_s : u"Player"_s};
    for (const PackWord &entry : pack.words)
        cells.append(QString::fromStdString(entry.word.spelling));
    QString csv = csvLine(cells << (isFrench ? u"Réussis"_s : u"Right"_s), delimiter);
    for (const Reply &reply : replies) {
        cells = {QString::fromStdString(reply.player)};
        for (const WordScore &score : reply.scores)
            cells.append(cellOf(score));
        csv += csvLine(cells << QString::number(reply.rightCount()), delimiter);
    }
    return csv;
}

QString cellOf(const WordScore &score)
{
    return score.tries == 0
               ? u"X"_s
               : QString::number(score.tries) + (score.wrongAccents ? u"*"_s : QString());
}

} // namespace tercet::words
