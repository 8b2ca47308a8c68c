#include "WordsGame.h"

#include "Languages.h"
#include "ListDealer.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

// Boards stand two abreast. There is an emoji for each Mark.
QString pictureOf(const words::Round &round, const QStringList &emoji)
{
    const std::span<const words::Board> boards = round.boards();
    QStringList blocks;
    for (std::size_t first = 0; first < boards.size(); first += 2) {
        const auto pair = boards.subspan(first, std::min<std::size_t>(2, boards.size()));
        QStringList lines;
        for (std::size_t row = 0;
             row < std::max(pair.front().guesses.size(), pair.back().guesses.size()); ++row) {
            QStringList parts;
            for (const words::Board &board : pair) {
                QString &part = parts.emplace_back();
                for (const words::Mark mark : row < board.guesses.size()
                                                  ? board.guesses[row].marks
                                                  : words::Marks(round.length()))
                    part += emoji[static_cast<int>(mark)];
            }
            lines.append(parts.join(u' '));
        }
        blocks.append(lines.join(u'\n'));
    }
    return blocks.join(u"\n\n").trimmed();
}

} // namespace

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
    connect(this, &Game::opened, this, &WordsGame::followLanguage);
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

void WordsGame::play()
{
    if (session()->saves().toContinue(services().today.date()) != nullptr)
        Game::play();
    else
        startNew(words::mode::Classic);
}

void WordsGame::playAgain()
{
    const int mode = session()->mode();
    const QString listId = guesses()->listId();
    // A first go that is finished is the result, which may not have been sent yet.
    const bool keepsResult = mode == words::mode::SecondGo || session()->isFinished();
    if (guesses()->pack()->isActive())
        start(keepsResult ? words::mode::SecondGo : words::mode::InPack,
              session()->code().toStdString());
    else if (mode == words::mode::Missed)
        startNew(mode);
    else if ((mode != words::mode::Custom && mode != words::mode::List)
             || m_lists.find(listId).id != listId)
        startNew(guesses()->modeLike());
    else
        dealRound(mode == words::mode::List ? 0 : guesses()->length(), guesses()->language(),
                  guesses()->round().rules(), listId);
}

void WordsGame::openCode(const QString &code)
{
    if (!words::isPackCode(code)) {
        Game::openCode(code);
        return;
    }
    m_lists.addPack(words::packIn(code));
    const SavedGame *known =
        session()->saves().inSlotOf({.mode = words::mode::InPack, .code = code});
    if (known != nullptr && (session()->resume(known) || session()->showFinished(known->id)))
        emit opened(words::mode::InPack);
    else
        start(words::mode::InPack, code.toStdString());
}

void WordsGame::playPack(const QString &packId)
{
    const auto found = findPuzzle(m_lists.read(packId).words, {&format()});
    if (const auto *pack = std::get_if<FoundPuzzle>(&found))
        openCode(pack->code);
}

void WordsGame::playSecondGo()
{
    if (const QJsonArray missed = guesses()->pack()->missedPlaces(); !missed.isEmpty())
        start(words::mode::SecondGo, session()->code().toStdString(), 0, {{u"only"_s, missed}});
}

Results *WordsGame::resultsOfMode()
{
    m_resultsOfMode.load(
        {QString::fromStdString(std::string(format().modes[session()->mode()].name))});
    return &m_resultsOfMode;
}

int WordsGame::reload(const QList<SavedGame> &offered)
{
    m_lists.load();
    return Game::reload(offered);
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
    m_notebook.load([this, asked = session()->current().id] {
        if (session()->current().id == asked)
            startMissed();
    });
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
    m_lists.fetch(listId, [=, this, asked = session()->current().id](const auto &byLength) {
        const std::span<const words::Vocabulary> all(*byLength);
        const auto secret =
            dealFrom(listId, length == 0 ? all : all.subspan(length - words::minLength, 1));
        const ListRow list = m_lists.find(listId);
        if (secret && !list.id.isEmpty() && session()->current().id == asked) {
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
    const SavedGame &shown = session()->current();
    if (!session()->hasGame() || !shown.isUntouched()
        || words::replayRound(shown).puzzle().language == language.toStdString())
        return;
    if (shown.mode == words::mode::Classic || words::variantOf(shown.mode))
        session()->replaceUntouched(
            {.mode = shown.mode, .code = QString::fromStdString(deal(shown.mode, 0))});
    else if (shown.mode == words::mode::Daily)
        session()->openDaily(shown.date, language);
}

void WordsGame::describe(const SavedGame &saved, Recap &recap) const
{
    const words::Round round = words::replayRound(saved);
    if (words::isPackCode(saved.code)) {
        const std::vector<words::WordScore> scores = words::PackRun(saved).scores(round);
        recap.won = true;
        recap.feat = static_cast<int>(std::ranges::count_if(scores, &words::WordScore::isRight));
        recap.against = static_cast<int>(scores.size());
        return;
    }
    recap.language = QString::fromStdString(round.puzzle().language);
    recap.against = round.rules().tries;
    recap.picture = pictureOf(round, {u"⬜"_s, u"🟥"_s, u"🟨"_s, u"🟩"_s});
    recap.pictureInShapes = pictureOf(round, {u"⬜"_s, u"❌"_s, u"🟡"_s, u"✅"_s});
}

} // namespace tercet
