#include "ShippedWords.h"

#include "Folding.h"

#include <QFile>

#include <map>
#include <mutex>

using namespace Qt::StringLiterals;

namespace tercet::files {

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
    return words::isPlayable(bytes) ? bytes : fold(QString::fromUtf8(line));
}

words::Vocabulary read(const QString &language, int length)
{
    const QString path = u":/words/%1/%3-%2.txt"_s.arg(language).arg(length);
    std::vector<words::Word> secrets;
    for (const QByteArray &line : readLines(path.arg(u"secrets")))
        secrets.push_back({lettersOf(line), line.toStdString()});
    std::vector<std::string> accepted;
    for (const QByteArray &line : readLines(path.arg(u"accepted")))
        accepted.push_back(lettersOf(line));
    return {std::move(secrets), std::move(accepted)};
}

} // namespace

std::shared_ptr<const words::Vocabulary> shippedWords(const QString &language, int length)
{
    static std::mutex mutex;
    static std::map<std::pair<QString, int>, std::shared_ptr<const words::Vocabulary>> cache;

    const std::scoped_lock lock(mutex);
    auto &vocabulary = cache[{language, length}];
    if (!vocabulary)
        vocabulary = std::make_shared<const words::Vocabulary>(read(language, length));
    return vocabulary;
}

words::Word dailyWord(const QString &language, Day day)
{
    const QList<QByteArray> schedule = readLines(u":/words/%1/daily.txt"_s.arg(language));
    const QByteArray &line = schedule[wrapped(day - firstDaily, static_cast<int>(schedule.size()))];
    return {lettersOf(line), line.toStdString()};
}

words::Word typedWord(const QString &text, const QString &language)
{
    const QString spelling = text.trimmed().toLower().normalized(QString::NormalizationForm_C);
    words::Word word{fold(spelling), spelling.toStdString()};
    if (!words::isPlayable(word.spelling))
        return word;
    const auto &secrets = shippedWords(language, static_cast<int>(word.letters.size()))->secrets();
    const auto known = std::ranges::find(secrets, word.letters, &words::Word::letters);
    return known == secrets.end() ? word : *known;
}

} // namespace tercet::files
