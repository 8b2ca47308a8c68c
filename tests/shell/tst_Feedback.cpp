#include "Suite.h"
#include "TestApp.h"

#include <QMetaEnum>
#include <QSignalSpy>

using namespace tercet;
using namespace Qt::StringLiterals;

class TestFeedback : public QObject
{
    Q_OBJECT

private slots:
    void everyCueHasASoundThatEndsInSilence()
    {
        const TestApp app;
        const QSignalSpy sounds(app->feedback(), &Feedback::sounded);
        for (int round = 0; round < 8; ++round) {
            for (int cue = 0; cue < QMetaEnum::fromType<Feedback::Cue>().keyCount(); ++cue)
                app->feedback()->cue(static_cast<Feedback::Cue>(cue));
        }
        QSet<QString> named;
        for (const QVariantList &sound : sounds)
            named.insert(sound[0].toString() + u".wav"_s);
        const QStringList files = QDir(u":/sounds"_s).entryList();
        QCOMPARE(named, QSet<QString>(files.begin(), files.end()));
        for (const QString &name : files) {
            QFile file(u":/sounds/"_s + name);
            QVERIFY(file.open(QIODevice::ReadOnly));
            // It is stopped after 2 s, and the last 300 ms before that may never be heard.
            constexpr int header = 44;
            constexpr qsizetype bytesIn100Ms = 4410;
            QCOMPARE(file.readAll().mid(header + 17 * bytesIn100Ms),
                     QByteArray(13 * bytesIn100Ms, '\0'));
        }
    }

    void delayedCuesComeInOrderUnlessHushed()
    {
        const TestApp app;
        const QSignalSpy sounds(app->feedback(), &Feedback::sounded);
        app->feedback()->cue(Feedback::Lost, 10);
        app->feedback()->hush();
        app->feedback()->cue(Feedback::Won, 400);
        app->feedback()->cue(Feedback::Near, 20);
        QCOMPARE(sounds.size(), 0);
        QTRY_COMPARE(sounds.size(), 2);
        QCOMPARE(sounds[0][0], u"near"_s);
        QCOMPARE(sounds[1][0], u"won"_s);
    }
};

TERCET_TEST(TestFeedback)
#include "tst_Feedback.moc"
