#include "Graphics.h"
#include "Suite.h"

#include <QTemporaryDir>
#include <QTest>

class TestGraphics : public QObject
{
    Q_OBJECT

private slots:
    void findsOnlyDevicesThatDraw_data()
    {
        QTest::addColumn<QString>("device");
        QTest::addColumn<bool>("draws");
        QTest::newRow("none") << "null" << false;
        QTest::newRow("a plain frame buffer") << "dri/card0" << false;
        QTest::newRow("DRM") << "dri/renderD128" << true;
        QTest::newRow("NVIDIA") << "nvidiactl" << true;
        QTest::newRow("WSL") << "dxg" << true;
    }

    void findsOnlyDevicesThatDraw()
    {
        QFETCH(const QString, device);
        QFETCH(const bool, draws);
        const QTemporaryDir folder;
        const QDir devices(folder.path());
        QVERIFY(devices.mkdir("dri"));
        QVERIFY(QFile::link("/dev/null", devices.filePath(device)));
        QCOMPARE(tercet::holdsGpu(devices), draws);
    }
};

TERCET_TEST(TestGraphics)
#include "tst_Graphics.moc"
