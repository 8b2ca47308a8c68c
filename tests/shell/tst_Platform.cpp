#include "Suite.h"
#include "TestApp.h"

#include <QSignalSpy>

using namespace tercet;
using namespace Qt::StringLiterals;

class TestPlatform : public QObject
{
    Q_OBJECT

private slots:
    void textSizeAndLanguageFollowTheSystemUntilChosen()
    {
        TestApp app({u"en-GB"_s});
        int systemSize = 130;
        app.environment().systemTextSize = [&] { return systemSize; };
        app.restart();
        QCOMPARE(app->settings()->textSize(), 125);
        systemSize = 200;
        app->setApplicationState(Qt::ApplicationActive);
        QCOMPARE(app->settings()->textSize(), 150);
        app->language()->followSystem({u"fr-CA"_s});
        QCOMPARE(app->language()->current(), u"fr"_s);

        app->settings()->setTextSize(100);
        app->language()->choose(u"fr"_s);
        app->setApplicationState(Qt::ApplicationActive);
        app->language()->followSystem({u"en-GB"_s});
        QCOMPARE(app->settings()->textSize(), 100);
        QCOMPARE(app->language()->current(), u"fr"_s);
        app.stop();
    }

    void aPhoneSleepsAsSoonAsItIsInactiveAndADesktopDoesNot()
    {
        for (const bool isPhone : {true, false}) {
            TestApp app;
            app.environment().sleepsWhenInactive = isPhone;
            app.restart();
            app->setApplicationState(Qt::ApplicationInactive);
            QCOMPARE(app->isSuspended(), isPhone);
        }
    }

    void touchHasASwitchOfItsOwn()
    {
        const TestApp app;
        app->settings()->setSound(false);
        const QSignalSpy felt(app->feedback(), &Feedback::felt);
        for (const Feedback::Cue cue : {Feedback::Pressed, Feedback::Near, Feedback::Won})
            app->feedback()->cue(cue);
        QCOMPARE(felt.size(), 2);
        app->settings()->setHaptics(false);
        app->feedback()->cue(Feedback::Pressed);
        QCOMPARE(felt.size(), 2);
    }

    void aLinkToASiteOpensAloneOrInAMessage()
    {
        const QString code = u"WORD1-096CS-TAXWD-CHW95"_s;
        // A site's own address may look like the beginning of a code.
        for (const QString &site :
             {u"https://example.org/tercet"_s, u"https://example.org/pack1/"_s}) {
            const QString link = linkTo(code, site);
            QVERIFY(link.startsWith(site) && link.endsWith(u"/#WORD1096CSTAXWDCHW95"));
            for (const QString &message : {link, u"Try this: <%1>, it is hard"_s.arg(link)}) {
                const TestApp app;
                QCOMPARE(app->openCode(message), App::Opened);
                QCOMPARE(app.words()->session()->code(), code);
            }
        }
    }

    // Such as Android's content:// files.
    void aFileThatIsNotLocalIsCutToSizeAndReadBack()
    {
        const TestApp app;
        app.write("backup", "a longer backup");
        QUrl url;
        url.setPath(app.path("backup"));
        QVERIFY(!url.isLocalFile() && writeBytes(url, "short"));
        QCOMPARE(app.read("backup"), "short");
        url.setPath(u"/dev/null"_s);
        QVERIFY(!writeBytes(url, "lost"));
    }
};

TERCET_TEST(TestPlatform)
#include "tst_Platform.moc"
