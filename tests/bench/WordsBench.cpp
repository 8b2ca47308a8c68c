#include "Bench.h"

#include "Files.h"
#include "PatternTable.h"
#include "ShippedWords.h"
#include "WordCoach.h"
#include "WordListReader.h"

#include <cmath>

using namespace bench;
using namespace Qt::StringLiterals;

namespace tercet::words {

namespace {

using Words = std::vector<std::string>;

/// The baseline: always the guess whose marks tell the most, and a possible secret on a tie.
class GreedyEntropy
{
public:
    GreedyEntropy(const Words &secrets, const Words &others, Marking marking)
        : m_secretCount(static_cast<int>(secrets.size())),
          m_guessCount(m_secretCount + static_cast<int>(others.size())),
          m_table(secrets, joined(secrets, others), marking)
    {
    }

    int total() const
    {
        std::vector<int> all(m_secretCount);
        std::iota(all.begin(), all.end(), 0);
        return totalFor(all);
    }

private:
    static Words joined(Words first, const Words &second)
    {
        first.insert(first.end(), second.begin(), second.end());
        return first;
    }

    int choose(const std::vector<int> &fitting) const
    {
        std::vector<int> sizes(m_table.allCorrect() + 1);
        std::pair best(std::numeric_limits<double>::max(), 0);
        for (int guess = 0; guess < m_guessCount; ++guess) {
            for (const int secret : fitting)
                ++sizes[m_table.rowOf(secret)[guess]];
            double unknown = sizes.back() > 0 ? -1e-6 : 0;
            for (const int secret : fitting) {
                if (const int size = std::exchange(sizes[m_table.rowOf(secret)[guess]], 0);
                    size > 1)
                    unknown += size * std::log2(size);
            }
            best = std::min(best, {unknown, guess});
        }
        return best.second;
    }

    int totalFor(const std::vector<int> &fitting) const
    {
        const int guess = fitting.size() <= 2 ? fitting.front() : choose(fitting);
        std::map<Pattern, std::vector<int>> groups;
        for (const int secret : fitting)
            groups[m_table.rowOf(secret)[guess]].push_back(secret);
        groups.erase(m_table.allCorrect());
        auto sum = static_cast<int>(fitting.size());
        for (const auto &[pattern, group] : groups)
            sum += totalFor(group);
        return sum;
    }

    int m_secretCount;
    int m_guessCount;
    PatternTable m_table;
};

Words wordsOf(const QString &path)
{
    return Vocabulary(readWordList(readBytes(path)).words, {}).secretLetters();
}

WordCoach::Record strength(const QString &name, const Words &secrets, const Words &guesses,
                           Marking marking, const QStringList &targets)
{
    WordCoach::Record record;
    int baseline = 0;
    const double ours = timeOf([&] {
        record = WordCoach({secrets, guesses}, {.marking = marking}).playAll();
    });
    const double greedy =
        timeOf([&] { baseline = GreedyEntropy(secrets, guesses, marking).total(); });
    compare(u"%1: guesses, worst %2"_s.arg(name).arg(record.worst), record.total, baseline,
            "in all", targets.value(0));
    compare(u"%1: time"_s.arg(name), ours / 1000, greedy / 1000, "s", targets.value(1));
    return record;
}

void referenceLists()
{
    const QString folder = qEnvironmentVariable("TERCET_WORDLE_LISTS");
    if (folder.isEmpty()) {
        report(u"Wordle lists"_s, u"skipped: TERCET_WORDLE_LISTS is not set"_s);
        return;
    }
    int checked = 0;
    int wrong = 0;
    for (const QByteArray &line :
         readBytes(folder + u"/counted-marks.tsv"_s).trimmed().split('\n')) {
        const QList<QByteArray> cells = line.trimmed().split('\t');
        QByteArray marks;
        for (const Mark each :
             mark(cells[0].toStdString(), cells[1].toStdString(), Marking::Counted))
            marks += "-RYG"[static_cast<int>(each)];
        ++checked;
        wrong += marks == cells[2] ? 0 : 1;
    }
    report(u"Wordle lists: counted marks"_s, u"%1 wrong of %2"_s.arg(wrong).arg(checked),
           u"none wrong"_s);
    const Words secrets = wordsOf(folder + u"/secrets.txt"_s);
    const Words guesses = wordsOf(folder + u"/guesses.txt"_s);
    const WordCoach::Record record = strength(u"Wordle lists"_s, secrets, guesses, Marking::Counted,
                                              {u"7,920"_s, u"at most 30 s"_s});
    WordCoach::Record hard;
    const double time = timeOf([&] {
        hard =
            WordCoach({secrets, guesses}, {.tries = 6, .marking = Marking::Counted, .hard = true})
                .playAll();
    });
    report(u"Wordle lists: hard mode, six tries"_s,
           QString::asprintf("%d in all, %d lost, %.2g s", hard.total, hard.lost, time / 1000),
           u"at most 8,135, none lost, 30 s"_s);
    if (wrong > 0 || record.total > 7920 || hard.total > 8135 || hard.lost > 0)
        qFatal("The counted rule or the coach falls short on the Wordle lists.");
}

// Lists of the size of the published ones: the secrets, and random other words that end in no S.
void againstAWiderSearch()
{
    Random random(3);
    for (const auto &[language, size] :
         {std::pair(u"en"_s, 2300), {u"fr"_s, 2600}, {u"en"_s, 2900}, {u"fr"_s, 3200}}) {
        const auto list = shippedWords(language, 5);
        Words secrets = list->secretLetters();
        Words others;
        std::ranges::set_difference(list->accepted(), secrets, std::back_inserter(others));
        std::erase_if(others, [](const std::string &word) { return word.ends_with('s'); });
        random.shuffle(others);
        secrets.insert(secrets.end(), others.begin(), others.begin() + size - std::ssize(secrets));
        WordCoach coach({secrets, list->accepted()},
                        {.tries = unlimitedTries, .marking = Marking::Counted});
        int total = 0;
        const double time = timeOf([&] { total = coach.playAll().total; });
        coach.widen(5);
        report(u"%1, %2 secrets, against 5 times wider"_s.arg(language).arg(size),
               QString::asprintf("%d against %d, in %.2g s", total, coach.playAll().total,
                                 time / 1000),
               u"at most 3 more, 30 s"_s);
    }
}

// Rounds on every list under every rule. Half open with a random word, as a player might.
void hintSpeed()
{
    Random random(1);
    std::vector<double> times;
    for (int round = 0; round < 160; ++round) {
        const auto list = shippedWords(round % 2 == 0 ? u"en"_s : u"fr"_s, minLength + round % 5);
        const Rules rules{.tries = round / 40 % 2 == 0 ? classicTries : 6,
                          .marking = static_cast<Marking>(round / 10 % 2),
                          .hard = round / 20 % 2 == 1};
        const std::string secret = list->drawSecret(random).letters;
        std::vector<Guess> history;
        while (history.empty() || history.back().letters != secret) {
            std::string guess;
            times.push_back(timeOf([&] {
                guess = WordCoach({list->secretLetters(), {}}, rules).bestGuess(history);
            }));
            if (history.empty() && round >= 80)
                guess = list->drawSecret(random).letters;
            history.push_back({guess, mark(secret, guess, rules.marking)});
        }
    }
    report(u"%1 hints on the shipped lists"_s.arg(times.size()),
           QString::asprintf("95%% within %.3g ms, slowest %.3g", percentile(times, 0.95),
                             percentile(times, 1)),
           u"95% within 100 ms"_s);
}

double importTime(int lines)
{
    Random random(2);
    QByteArray bytes;
    for (int line = 0; line < lines; ++line) {
        for (int left = random.between(4, 8); left > 0; --left)
            bytes += random.below(20) == 0
                         ? QByteArray("é")
                         : QByteArray(1, static_cast<char>('a' + random.below(26)));
        bytes += '\n';
    }
    return medianTimeOf(5, [&] { readWordList(bytes); });
}

} // namespace

void benchmark()
{
    heading(u"Words: the coach against greedy entropy"_s);
    referenceLists();
    againstAWiderSearch();
    for (const QString &language : {u"en"_s, u"fr"_s})
        strength(language + u", 5 letters, Classic"_s, shippedWords(language, 5)->secretLetters(),
                 {}, Marking::Classic, {});
    hintSpeed();
    compare(u"import 1,000,000 lines, against 100,000"_s, importTime(1000000), importTime(100000),
            "ms", u"at most 12x"_s);
}

} // namespace tercet::words
