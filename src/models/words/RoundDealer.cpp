#include "RoundDealer.h"

#include "Languages.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

files::SavedGame savedGame(const words::Puzzle &puzzle, const QString &mode, const QString &listId)
{
    return {.mode = mode, .code = QString::fromStdString(words::codeOf(puzzle)), .variant = listId};
}

} // namespace

RoundDealer::RoundDealer(Session &session, WordLists &lists, std::uint64_t seed)
    : m_session(session), m_lists(lists), m_random(seed)
{
}

files::SavedGame RoundDealer::classic()
{
    return savedGame({files::drawClassicWord(m_language, m_random), m_language.toStdString()},
                     u"classic"_s, {});
}

void RoundDealer::play(const words::Puzzle &puzzle, const QString &mode, const QString &listId)
{
    m_session.start(savedGame(puzzle, mode, listId));
}

void RoundDealer::playCustom(int length, const QString &language, const QVariantMap &rules,
                             const QString &listId)
{
    if (!files::languages().contains(language))
        return;
    deal(length == 0 && !listId.isEmpty() ? 0
                                          : std::clamp(length, words::minLength, words::maxLength),
         language,
         {std::clamp(rules.value(u"tries"_s, words::classicTries).toInt(), 1, words::maxTries),
          rules[u"counted"_s].toBool() ? words::Marking::Counted : words::Marking::Classic,
          rules[u"hard"_s].toBool(), rules[u"anyLetters"_s].toBool()},
         listId);
}

void RoundDealer::playAnother(const words::Puzzle &last)
{
    const QString listId = m_session.current().variant;
    const bool isCustom = m_session.mode() == u"custom" || m_session.mode() == u"list";
    if (!isCustom || (!listId.isEmpty() && !m_lists.find(listId))) {
        m_session.start(classic());
        return;
    }
    deal(m_session.mode() == u"list" ? 0 : static_cast<int>(last.secret.letters.size()),
         QString::fromStdString(last.language), last.rules, listId);
}

QString RoundDealer::challengeCode(const QString &word, const QString &language) const
{
    const words::Word secret = files::typedWord(word, language);
    return words::isPlayable(secret.letters)
               ? QString::fromStdString(words::codeOf({secret, language.toStdString()}))
               : QString();
}

void RoundDealer::deal(int length, const QString &language, words::Rules rules,
                       const QString &listId)
{
    const auto begin = [=, this](const words::Word &secret) {
        play({secret, language.toStdString(), rules}, length == 0 ? u"list"_s : u"custom"_s,
             listId);
        emit started();
    };
    if (listId.isEmpty()) {
        begin(files::shippedWords(language, length)->drawSecret(m_random));
    } else if (const std::optional<files::ListInfo> info = m_lists.find(listId)) {
        const QString gameAtTheTime = m_session.current().id;
        m_lists.fetch(*info, [=, this](const WordLists::Vocabularies &byLength) {
            if (m_session.current().id != gameAtTheTime)
                return;
            const std::span<const words::Vocabulary> all(*byLength);
            if (const auto secret = words::drawSecret(
                    length == 0 ? all : all.subspan(length - words::minLength, 1), m_random))
                begin(*secret);
        });
    }
}

} // namespace tercet
