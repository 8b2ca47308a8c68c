#include "CoachModel.h"

#include "WordCoach.h"

#include <QtConcurrentRun>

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

CoachModel::Findings answer(const Question &question,
                            const std::shared_ptr<std::atomic<bool>> &cancelled)
{
    // It suggests only secrets: the accepted words include obscure and offensive ones.
    const WordCoach coach(
        {question.lists.secrets().secretLetters(), question.lists.builtIn->secretLetters()},
        question.rules, cancelled.get());
    CoachModel::Findings findings{true};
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
        findings.review.append(QVariantList{
            QString::fromStdString(guess.letters).toUpper(),
            QVariant::fromValue(GuessModel::numbersOf(guess.marks)), verdict.before, verdict.after,
            verdict.skill, verdict.luck, spell(question.lists, verdict.coachsGuess)});
        // Counts fall a hundredfold in a try, so heights follow their logarithm.
        findings.wordsLeft.append({verdict.before, std::log(verdict.before + 1)});
    }
    return findings;
}

} // namespace

CoachModel::CoachModel()
    : RowModel{"letters", "marks", "before", "after", "skill", "luck", "coachsGuess"}
{
    connect(&m_thinking, &QFutureWatcherBase::finished, this,
            [this] { show(m_thinking.result()); });
}

void CoachModel::setGame(GuessModel *game)
{
    if (m_game)
        m_game->disconnect(this);
    m_game = game;
    if (game) {
        connect(game, &GuessModel::progressed, this, &CoachModel::think);
        m_roundId = game->session()->current().id;
    }
    think();
}

void CoachModel::think()
{
    *std::exchange(m_cancelled, std::make_shared<std::atomic<bool>>()) = true;
    show({});
    // Its page may outlive the round for a moment, and the next one has asked for no help.
    if (!m_game || m_game->session()->current().id != m_roundId)
        return;
    const Question question{m_game->lists(), m_game->round().rules(), m_game->round().guesses(),
                            m_game->isOver()};
    m_thinking.setFuture(QtConcurrent::run(answer, question, m_cancelled));
}

void CoachModel::show(const Findings &findings)
{
    m_findings = findings;
    m_chart.setColumns(findings.wordsLeft);
    setRows(findings.review);
    emit changed();
}

} // namespace tercet
