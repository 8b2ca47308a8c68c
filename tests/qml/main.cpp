#include "AccessTree.h"
#include "Engine.h"
#include "Harness.h"
#include "InputCounter.h"
#include "Pictures.h"
#include "ScreenReader.h"

#include <QQmlEngine>
#include <QtQuickTest/quicktest.h>

class Setup : public QObject
{
    Q_OBJECT

public:
    Setup()
    {
        tercet::prepareQml();
        qmlRegisterType<InputCounter>("Tercet.Testing", 1, 0, "InputCounter");
        qmlRegisterType<ScreenReader>("Tercet.Testing", 1, 0, "ScreenReader");
        qmlRegisterSingletonType<AccessTree>(
            "Tercet.Testing", 1, 0, "AccessTree",
            [](QQmlEngine *, QJSEngine *) { return new AccessTree; });
        qmlRegisterSingletonType<Pictures>("Tercet.Testing", 1, 0, "Pictures",
                                           [](QQmlEngine *, QJSEngine *) { return new Pictures; });
        qmlRegisterSingletonType<Harness>(
            "Tercet.Testing", 1, 0, "Harness",
            [](QQmlEngine *engine, QJSEngine *) { return new Harness(*engine); });
    }

public slots:
    void qmlEngineAvailable(QQmlEngine *engine) { tercet::prepareEngine(*engine); }
};

QUICK_TEST_MAIN_WITH_SETUP(views, Setup)
#include "main.moc"
