#include "WordsGame.h"

#include "Languages.h"
#include "ListDealer.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet {

WordsGame::WordsGame(const Services &lent)
    : Game(words::format(), lent, u"WordsInfo.qml"_s),
      m_lists(lent.store, random().next()),
      m_notebook(lent.store),
      m_resultsOfMode(format(), lent.store, lent.today)
{
    // With a parent, it is not taken over by the view that asks for it.
    m_resultsOfMode.setParent(this);
    connect(&lent.settings, &Settings::changed, this, &WordsGame::choicesChanged);
    connect(&lent.language, &Language::currentChanged, this, &WordsGame::choicesChanged);
    connect(&lent.language, &Language::currentChanged, this, &WordsGame::followLanguage);
    setOpener(words::packRules(), [this](const QString &code) { openPack(code); });
}

RoundChoices WordsGame::choices() const
{
    const QJsonValue kept = services().settings.value(u"customRound");
    return {std::clamp(kept[u"length"].toInt(5), words::minLength, words::maxLength),
            std::clamp(kept[u"tries"].toInt(words::classicTries), 1, words::maxTries),
            preferredLanguage({kept[u"language"].toString(services().language.current())}),
            kept[u"counted"].toBool(),
            kept[u"hard"].toBool(),
            kept[u"anyLetters"].toBool()};
}

void WordsGame::setChoices(const RoundChoices &chosen)
{
    services().settings.set(u"customRound", QJsonObject{{u"length"_s, chosen.length},
                                                        {u"tries"_s, chosen.tries},
                                                        {u"language"_s, chosen.language},
                                                        {u"counted"_s, chosen.counted},
                                                        {u"hard"_s, chosen.hard},
                                                        {u"anyLetters"_s, chosen.anyLetters}});
}

void WordsGame::playCustom(const QString &listId, bool anyLength)
{
    const RoundChoices chosen = choices();
    const words::Marking marking =
        chosen.counted ? words::Marking::Counted : words::Marking::Classic;
    dealRound(anyLength && !listId.isEmpty() ? 0 : chosen.length, chosen.language,
              {chosen.tries, marking, chosen.hard, chosen.anyLetters}, listId);
}

void WordsGame::playAgain()
{
    const int mode = session()->mode();
    const QString listId = guesses()->listId();
    if (mode == words::mode::Missed)
        startNew(mode);
    else if ((mode != words::mode::Custom && mode != words::mode::List)
             || (!listId.isEmpty() && !m_lists.canRead(listId)))
        startNew(guesses()->modeLike());
    else
        dealRound(mode == words::mode::List ? 0 : guesses()->length(), guesses()->language(),
                  guesses()->round().rules(), listId);
}

void WordsGame::playPack(const QString &packId)
{
    for (const StoredPacks::Pack &stored : m_lists.readPack(packId).packs) {
        const auto found = findPuzzle(stored.code, {&format()});
        if (const auto *playable = std::get_if<FoundPuzzle>(&found))
            openCode(playable->code);
    }
}

void WordsGame::restartPack()
{
    const Session &shown = packSession();
    const bool hasResult = shown.mode() == words::mode::SecondGo || shown.isFinished();
    if (shown.hasGame())
        start(hasResult ? words::mode::SecondGo : words::mode::InPack, shown.code().toStdString());
}

QVariantList WordsGame::runsOf(const QString &packId)
{
    const StoredPacks stored = m_lists.readPack(packId);
    QVariantList runs;
    for (const SaveRow &row :
         stored.packs.empty() ? QList<SaveRow>() : finishedRuns(stored.packs.front().code)) {
        const std::optional<SavedGame> saved = readSave(row, format());
        if (!saved)
            continue;
        const Recap recap = recapOf(*saved, format());
        const auto run = std::ranges::find(stored.runs, row.id, &StoredPacks::Run::id);
        runs.append(QVariantMap{{u"key"_s, row.key},
                                {u"player"_s, run != stored.runs.end() ? run->player : QString()},
                                {u"score"_s, recap.score},
                                {u"total"_s, recap.against}});
    }
    return runs;
}

void WordsGame::showRun(const QString &key)
{
    show(saves().byKey(key));
}

void WordsGame::playSecondGo()
{
    if (const QJsonArray missed = pack()->missedPlaces(); !missed.isEmpty())
        start(words::mode::SecondGo, packSession().code().toStdString(), 0, {{u"only"_s, missed}});
}

void WordsGame::showPackResult()
{
    if (!show(readSave(finishedRuns(packSession().code()).value(0), format())))
        openPack(packSession().code());
}

Results *WordsGame::resultsOfMode()
{
    m_resultsOfMode.load({format().nameOf(session()->mode())});
    return &m_resultsOfMode;
}

void WordsGame::reload()
{
    m_lists.load();
    Game::reload();
}

QString WordsGame::challengeCode(const QString &word, const QString &language) const
{
    const words::Word secret = words::typedWord(word, language);
    return words::isPlayable(secret.letters)
               ? QString::fromStdString(words::codeOf({secret, language.toStdString()}))
               : QString();
}

std::string WordsGame::deal(int mode, int /*level*/)
{
    const QString language = services().language.current();
    if (const words::Variant *variant = words::variantOf(mode))
        return words::codeOf(words::drawPuzzle(*variant, language, random()));
    return words::codeOf({words::drawClassicWord(language, random()), language.toStdString()});
}

void WordsGame::startNew(int mode)
{
    if (mode != words::mode::Missed) {
        // A pack is never dealt.
        Game::startNew(mode < words::mode::InPack ? mode : words::mode::Classic);
        return;
    }
    m_notebook.load(dealing(), [this] { startMissed(); });
}

QList<SaveRow> WordsGame::finishedRuns(const QString &code)
{
    return saves().rows(
        {.from = SaveRow::Lost, .mode = format().nameOf(words::mode::InPack), .code = code});
}

// A pack goes on where it was left, or else shows how it ended.
void WordsGame::openPack(const QString &code)
{
    m_lists.addPack(words::packIn(code));
    if (!show(saves().unfinished({.mode = format().nameOf(words::mode::InPack), .code = code}))
        && !show(readSave(finishedRuns(code).value(0), format())))
        start(words::mode::InPack, code.toStdString());
}

// The one missed longest ago, so that a word missed again goes to the back.
void WordsGame::startMissed()
{
    const std::vector<words::MetWord> missed = m_notebook.missed();
    if (missed.empty()) {
        startNew(words::mode::Classic);
        return;
    }
    start(words::mode::Missed, words::codeOf({missed.back().word, missed.back().language}));
    guesses()->askForClue();
}

// What was dealt is kept with the settings, so that a restart does not begin the list again.
std::optional<words::Word> WordsGame::dealFrom(const QString &listId,
                                               std::span<const words::Vocabulary> vocabularies)
{
    const QString key = u"dealt-"_s + listId;
    std::vector<std::string> dealt;
    for (const QString &letters :
         services().settings.value(key).toString().split(u' ', Qt::SkipEmptyParts))
        dealt.push_back(letters.toStdString());
    std::optional<words::Word> secret = words::dealSecret(vocabularies, dealt, random());
    QStringList kept;
    std::ranges::transform(dealt, std::back_inserter(kept), &QString::fromStdString);
    services().settings.set(key, kept.join(u' '));
    return secret;
}

// A length of 0 stands for any.
void WordsGame::dealRound(int length, const QString &language, words::Rules rules,
                          const QString &listId)
{
    if (listId.isEmpty()) {
        const words::Word secret = words::shippedWords(language, length)->drawSecret(random());
        start(words::mode::Custom, words::codeOf({secret, language.toStdString(), rules}));
        return;
    }
    m_lists.fetch(dealing(), listId, [=, this](const auto &byLength) {
        const std::span<const words::Vocabulary> all(*byLength);
        const auto secret =
            dealFrom(listId, length == 0 ? all : all.subspan(length - words::minLength, 1));
        const ListRow list = m_lists.find(listId);
        if (secret && !list.id.isEmpty()) {
            start(length == 0 ? words::mode::List : words::mode::Custom,
                  words::codeOf({*secret, list.language.toStdString(), rules}), 0,
                  {{u"list"_s, listId}});
        }
    });
}

// A round that is under way keeps its own language.
void WordsGame::followLanguage()
{
    const QString language = services().language.current();
    Session &rounds = sessionOf(words::roundRules());
    const SavedGame shown = rounds.current();
    if (!rounds.hasGame() || !shown.isUntouched()
        || words::replayRound(shown).puzzle().language == language.toStdString())
        return;
    if (shown.mode == words::mode::Classic || words::variantOf(shown.mode))
        rounds.show({.mode = shown.mode, .code = QString::fromStdString(deal(shown.mode, 0))});
    else if (shown.mode == words::mode::Daily)
        rounds.show(saves().daily(shown.date, language));
}

} // namespace tercet
