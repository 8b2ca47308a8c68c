#include "Dates.h"
#include "Files.h"
#include "Folding.h"
#include "ShippedWords.h"
#include "Suite.h"

#include <QRegularExpression>

#include <set>

using namespace tercet;
using namespace Qt::StringLiterals;

class TestShippedWords : public QObject
{
    Q_OBJECT

private slots:
    void foldingDropsCaseAndAccents()
    {
        QCOMPARE(words::fold(u"MÈRE"_s), "mere");
        QCOMPARE(words::fold(u"me\u0300re"_s), "mere");
        QCOMPARE(words::fold(u"Œuf"_s), "oeuf");
        QCOMPARE(words::fold(u"Çà-et-là"_s), "ca-et-la");
    }

    void listsAreSoundAndLargeEnough_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("fewestClassicSecrets");
        QTest::newRow("en") << "en" << 3000;
        QTest::newRow("fr") << "fr" << 2000;
    }

    void listsAreSoundAndLargeEnough()
    {
        QFETCH(QString, language);
        QFETCH(int, fewestClassicSecrets);
        std::ptrdiff_t classicSecrets = 0;
        for (int length = words::minLength; length <= words::maxLength; ++length) {
            const auto vocabulary = words::shippedWords(language, length);
            QVERIFY(vocabulary->secrets().size() > 400);
            QVERIFY(vocabulary->accepted().size() > 4 * vocabulary->secrets().size());
            for (const std::string &word : vocabulary->accepted())
                QVERIFY2(words::isPlayable(word) && std::ssize(word) == length, word.c_str());
            classicSecrets += length <= 6 ? std::ssize(vocabulary->secrets()) : 0;
        }
        QVERIFY(classicSecrets >= fewestClassicSecrets);
    }

    void everySecretHasAPlainMeaningOfItsOwn()
    {
        const QRegularExpression letters(u"[a-z]+"_s);
        for (const QString &language : {u"en"_s, u"fr"_s}) {
            std::set<QString> texts;
            for (const words::Word &word : words::shippedSpellings(language, true)) {
                const std::optional<words::Meaning> meaning = words::meaningOf(language, word);
                const char *name = word.spelling.c_str();
                QVERIFY2(meaning && !meaning->kind.isEmpty() && meaning->text.size() <= 100, name);
                QVERIFY2(meaning->text.endsWith(u'.') && texts.insert(meaning->text).second, name);
                const QString secret = QString::fromStdString(word.letters);
                const QString stem = secret.left(std::max<qsizetype>(4, secret.size() - 3));
                for (const auto &match :
                     letters.globalMatch(QString::fromStdString(words::fold(meaning->text)))) {
                    const QString used = match.captured();
                    QVERIFY2(!used.contains(secret) && !used.startsWith(stem)
                                 && (used.size() < 4 || !secret.startsWith(used)),
                             name);
                }
            }
        }
    }

    void everydayWordsAreAcceptedAndOddOnesAreNoSecrets()
    {
        const auto listFor = [](const QString &language, const std::string &word) {
            return words::shippedWords(language, static_cast<int>(word.size()));
        };
        for (const char *word : {"maman", "papa", "madame", "monsieur", "docteur", "maitre"})
            QVERIFY2(listFor(u"fr"_s, word)->accepts(word), word);
        for (const char *word :
             {"admin", "intro", "cyber", "tech", "mixtape", "muslim", "covid", "okay"})
            QVERIFY2(listFor(u"en"_s, word)->accepts(word), word);
        for (const char *word :
             {"good", "more", "spin", "about", "house", "nazir", "guette", "vodka"}) {
            QVERIFY2(listFor(u"fr"_s, word)->accepts(word), word);
            QCOMPARE(
                std::ranges::count(listFor(u"fr"_s, word)->secrets(), word, &words::Word::letters),
                0);
        }
    }

    void aRetiredWordLeavesOnlyTheDaysToCome()
    {
        for (const QString &language : {u"en"_s, u"fr"_s}) {
            const QStringList schedule =
                QString::fromUtf8(readBytes(u":/words/%1/daily.txt"_s.arg(language)))
                    .trimmed()
                    .split(u'\n');
            for (qsizetype ahead = 30; ahead < 30 + schedule.size(); ++ahead) {
                const QString &planned = schedule[ahead % schedule.size()];
                if (!words::meaningOf(language, {words::fold(planned), planned.toStdString()}))
                    QVERIFY2(words::meaningOf(
                                 language, words::dailyWord(
                                               language, dayOf(QDate(2026, 12, 1).addDays(ahead)))),
                             qPrintable(planned));
            }
        }
        QList<std::string> december;
        for (int day = 1; day <= 30; ++day)
            december.append(words::dailyWord(u"en"_s, dayOf(QDate(2026, 12, day))).letters);
        QVERIFY(december.contains("arcane"));
        const words::Word retired{"arcane", "arcane"};
        QCOMPARE(std::ranges::count(words::shippedWordsFor(u"en"_s, retired)->secrets(), retired),
                 1);
        QCOMPARE(std::ranges::count(
                     words::shippedWordsFor(u"en"_s, {"garden", "garden"})->secrets(), retired),
                 0);
    }

    void secretsKeepTheirAccents()
    {
        const auto &secrets = words::shippedWords(u"fr"_s, 5)->secrets();
        QCOMPARE(std::ranges::count(secrets, words::Word{"coeur", "cœur"}), 1);
        QCOMPARE(std::ranges::count(secrets, words::Word{"ecole", "école"}), 1);
    }

    void inflectionsAreGuessesButNotSecrets()
    {
        const auto english = words::shippedWords(u"en"_s, 5);
        QVERIFY(english->accepts("cakes"));
        QCOMPARE(std::ranges::count(english->secrets(), "cakes", &words::Word::letters), 0);
        QVERIFY(words::shippedWords(u"fr"_s, 6)->accepts("mangez"));
        QVERIFY(!english->accepts("ecole"));
    }
};

TERCET_TEST(TestShippedWords)
#include "tst_ShippedWords.moc"
