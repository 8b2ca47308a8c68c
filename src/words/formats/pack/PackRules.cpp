#include "PackRules.h"

#include "RoundRules.h"
#include "WordsFormat.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace tercet::words {

static bool runLeadsTo(const SavedGame &earlier, const SavedGame &later)
{
    const qsizetype place = earlier.play[u"done"].toArray().size();
    if (!isPrefix(earlier.play[u"done"], later.play[u"done"]))
        return false;
    if (place == later.play[u"done"].toArray().size()) {
        const QJsonValue spelt = earlier.play[u"spelt"];
        return isPrefix(earlier.play[u"guesses"], later.play[u"guesses"])
               && (spelt.isUndefined() || spelt == later.play[u"spelt"]);
    }
    // Format 2 forgot the guesses at a word once it was done.
    const QJsonValue tried = later.play[u"tried"][place];
    return !tried.isArray() || isPrefix(earlier.play[u"guesses"], tried);
}

const RuleSet &packRules()
{
    static const RuleSet rules{
        .name = u"pack"_s,
        .code = packFormat,
        .versions = {1},
        .freeMode = mode::Classic,
        .standingOf =
            [](const SavedGame &saved) { return PackRun(saved).standing(replayPackWord(saved)); },
        .leadsTo = runLeadsTo,
        .categoryOf = [](const SavedGame &) { return Category(); },
        .describe =
            [](const SavedGame &saved, Recap &recap) {
                const std::vector<WordScore> scores = PackRun(saved).scores(replayPackWord(saved));
                recap.won = true;
                recap.score = static_cast<int>(std::ranges::count_if(scores, &WordScore::isRight));
                recap.against = static_cast<int>(scores.size());
            },
        .previewOf =
            [](const SavedGame &saved) {
                const PackRun run(saved);
                SavePreview preview = previewOf(replayPackWord(saved), saved.play);
                preview.text = u"%1 · %2/%3"_s.arg(QString::fromStdString(run.pack().name),
                                                   QString::number(run.place() + 1),
                                                   QString::number(run.order().size()));
                return preview;
            }};
    return rules;
}

Round replayPackWord(const SavedGame &saved)
{
    return replayGuesses(PackRun(saved).puzzle(), saved.play);
}

} // namespace tercet::words
