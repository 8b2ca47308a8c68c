#include "Folding.h"
#include "ShippedWords.h"
#include "Suite.h"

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
