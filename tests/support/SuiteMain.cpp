#include "Suite.h"

// The first argument names a test class, such as Session. The others go to Qt Test.
int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    const auto named = testClasses().find("Test" + arguments.value(1).toUtf8());
    if (named == testClasses().end()) {
        qWarning("Name one of this folder's tests: Session for tst_Session.cpp.");
        return EXIT_FAILURE;
    }
    arguments.removeAt(1);
    QTEST_SET_MAIN_SOURCE_PATH
    return QTest::qExec(named->second().get(), arguments);
}
