#include "Random.h"
#include "Suite.h"

#include <map>

using tercet::Random;

class TestRandom : public QObject
{
    Q_OBJECT

private slots:
    void matchesPublishedSplitMix64()
    {
        Random random(1234567);
        QCOMPARE(random.next(), 6457827717110365317ULL);
        QCOMPARE(random.next(), 3203168211198807973ULL);
        QCOMPARE(random.next(), 9817491932198370423ULL);
    }

    void betweenIsEvenAndIncludesBothEnds()
    {
        Random random(1);
        std::map<int, int> counts;
        for (int draw = 0; draw < 7000; ++draw)
            ++counts[random.between(-3, 3)];
        QCOMPARE(counts.size(), 7U);
        QCOMPARE(counts.begin()->first, -3);
        for (const auto &[value, count] : counts)
            QVERIFY(count > 880 && count < 1120);
    }

    void shuffleReachesEveryOrderEvenly()
    {
        Random random(2);
        std::map<std::vector<int>, int> counts;
        for (int draw = 0; draw < 6000; ++draw) {
            std::vector items{1, 2, 3};
            random.shuffle(items);
            ++counts[items];
        }
        QCOMPARE(counts.size(), 6U);
        for (const auto &[order, count] : counts)
            QVERIFY(count > 900 && count < 1100);
    }
};

TERCET_TEST(TestRandom)
#include "tst_Random.moc"
