#include "Bench.h"

#include "Engine.h"

#include <QGuiApplication>

using namespace Qt::StringLiterals;

int main(int argc, char **argv)
{
    const QGuiApplication application(argc, argv);
    tercet::prepareQml();
    const QStringList arguments = QGuiApplication::arguments().mid(1);
    if (arguments.value(0) == u"--start-once") {
        bench::startOnce(arguments.value(1), arguments.value(2));
        return 0;
    }
    if (arguments.value(0) == u"--open-once") {
        bench::openOnce(arguments.value(1));
        return 0;
    }

    const QMap<QString, void (*)()> sections{
        {u"start"_s, bench::start},     {u"endurance"_s, bench::endurance},
        {u"history"_s, bench::history}, {u"proximity"_s, bench::proximity},
        {u"words"_s, bench::words},     {u"lasso"_s, bench::lasso}};
    for (const QString &name : arguments.isEmpty() ? sections.keys() : arguments) {
        if (!sections.contains(name)) {
            std::fprintf(stderr, "No section \"%s\": choose from %s.\n", qPrintable(name),
                         qPrintable(sections.keys().join(u", ")));
            return 2;
        }
        sections[name]();
    }
    return 0;
}
