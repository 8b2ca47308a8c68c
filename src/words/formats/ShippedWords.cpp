#include "ShippedWords.h"

#include "Folding.h"
#include "WordPuzzle.h"

#include <QFile>

#include <iterator>
#include <map>
#include <mutex>
#include <tuple>

using namespace Qt::StringLiterals;

namespace tercet::words {

namespace {

QList<QByteArray> readLines(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        return {};
    return file.readAll().trimmed().split('\n');
}

std::string lettersOf(const QByteArray &line)
{
    std::string bytes = line.toStdString();
    return isPlayable(bytes) ? bytes : fold(QString::fromUtf8(line));
}

std::vector<Word> readWords(const QString &language, QStringView kind, int length)
{
    std::vector<Word> list;
    for (const QByteArray &line :
         readLines(u":/words/%1/%2-%3.txt"_s.arg(language, kind, QString::number(length))))
        list.push_back({lettersOf(line), line.toStdString()});
    return list;
}

enum class Part : std::uint8_t { Secrets, All };

Vocabulary read(const QString &language, int length, Part part)
{
    std::vector<std::string> accepted;
    if (part == Part::All) {
        for (Word &word : readWords(language, u"accepted", length))
            accepted.push_back(std::move(word.letters));
    }
    return {readWords(language, u"secrets", length), std::move(accepted)};
}

std::shared_ptr<const Vocabulary> cached(const QString &language, int length, Part part)
{
    static std::mutex mutex;
    static std::map<std::tuple<QString, int, Part>, std::shared_ptr<const Vocabulary>> cache;

    const std::scoped_lock lock(mutex);
    auto &vocabulary = cache[{language, length, part}];
    if (!vocabulary)
        vocabulary = std::make_shared<const Vocabulary>(read(language, length, part));
    return vocabulary;
}

} // namespace

std::shared_ptr<const Vocabulary> shippedWords(const QString &language, int length)
{
    return cached(language, length, Part::All);
}

std::vector<Word> shippedSpellings(const QString &language, bool secretsOnly)
{
    std::vector<Word> list;
    for (int length = minLength; length <= maxLength; ++length)
        std::ranges::move(readWords(language, secretsOnly ? u"secrets" : u"accepted", length),
                          std::back_inserter(list));
    std::ranges::stable_sort(list, {}, &Word::letters);
    return list;
}

Word drawClassicWord(const QString &language, Random &random)
{
    const int length = random.between(minLength, classicMaxLength);
    // The far longer list of guesses can wait for the first one.
    return cached(language, length, Part::Secrets)->drawSecret(random);
}

Word dailyWord(const QString &language, Day day)
{
    const QList<QByteArray> schedule = readLines(u":/words/%1/daily.txt"_s.arg(language));
    const QByteArray &line = schedule[scheduleIndex(day, schedule.size())];
    return {lettersOf(line), line.toStdString()};
}

Word typedWord(const QString &text, const QString &language)
{
    const QString spelling = text.trimmed().toLower().normalized(QString::NormalizationForm_C);
    Word word{fold(spelling), spelling.toStdString()};
    if (!isPlayable(word.spelling))
        return word;
    const auto &secrets = shippedWords(language, static_cast<int>(word.letters.size()))->secrets();
    const auto known = std::ranges::find(secrets, word.letters, &Word::letters);
    return known == secrets.end() ? word : *known;
}

} // namespace tercet::words
