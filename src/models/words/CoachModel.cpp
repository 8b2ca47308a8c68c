#include "CoachModel.h"

#include "WordCoach.h"

using namespace Qt::StringLiterals;

namespace tercet {

using words::WordCoach;

namespace {

constexpr int mostCandidatesShown = 300;

struct Question
{
    RoundWords lists;
    words::Rules rules;
    std::vector<words::Guess> history;
    bool isOver = false;
};

QString spell(const RoundWords &lists, const std::string &letters)
{
    const std::string own = lists.secrets().spell(letters);
    return QString::fromStdString(own != letters ? own : lists.builtIn->spell(letters)).toUpper();
}

WordCoach coachFor(const Question &question, const Job::Cancelled &cancelled)
{
    // It suggests only secrets: the accepted words include obscure and offensive ones.
    return {{question.lists.secrets().secretLetters(), question.lists.builtIn->secretLetters()},
            question.rules,
            &cancelled};
}

CoachModel::Findings answer(const Question &question, const Job::Cancelled &cancelled)
{
    const WordCoach coach = coachFor(question, cancelled);
    CoachModel::Findings findings;
    if (!question.isOver) {
        const std::vector<std::string> fitting = coach.candidates(question.history);
        findings.remaining = static_cast<int>(fitting.size());
        for (int place = 0; place < std::min(findings.remaining, mostCandidatesShown); ++place)
            findings.candidates.append(spell(question.lists, fitting[place]));
        findings.best = spell(question.lists, coach.bestGuess(question.history));
        return findings;
    }
    for (const WordCoach::Verdict &verdict : coach.review(question.history)) {
        const words::Guess &guess = question.history[findings.review.size()];
        findings.review.append(
            QVariantMap{{u"letters"_s, QString::fromStdString(guess.letters).toUpper()},
                        {u"marks"_s, QVariant::fromValue(GuessModel::numbersOf(guess.marks))},
                        {u"before"_s, verdict.before},
                        {u"after"_s, verdict.after},
                        {u"skill"_s, verdict.skill},
                        {u"luck"_s, verdict.luck},
                        {u"coachsGuess"_s, spell(question.lists, verdict.coachsGuess)}});
    }
    return findings;
}

} // namespace

void CoachModel::setGame(GuessModel *game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game;
    if (game)
        connect(game, &GuessModel::progressed, this, &CoachModel::think);
    think();
}

void CoachModel::think()
{
    m_findings.reset();
    m_job.cancel();
    if (m_game) {
        m_game->session()->markHinted();
        const Question question{m_game->lists(), m_game->round().rules(), m_game->round().guesses(),
                                m_game->isOver()};
        m_job.start(
            [question](const Job::Cancelled &cancelled) { return answer(question, cancelled); },
            [this](const Findings &findings) {
                m_findings = findings;
                emit changed();
            });
    }
    emit changed();
}

} // namespace tercet
