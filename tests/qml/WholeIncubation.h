#pragma once

#include <QQmlEngine>
#include <QQmlIncubationController>

/// A ListView builds the rows beyond its edges in slices of a few milliseconds. Between two slices
/// a row is in the window, but has neither its text nor its place, and a busy machine needs more
/// slices. This controller builds each row within one event, so that no test meets half of one.
class WholeIncubation : public QObject, public QQmlIncubationController
{
public:
    explicit WholeIncubation(QQmlEngine *engine) : QObject(engine)
    {
        engine->setIncubationController(this);
    }

protected:
    void incubatingObjectCountChanged(int count) override
    {
        if (count > 0)
            QMetaObject::invokeMethod(this, &WholeIncubation::finish, Qt::QueuedConnection);
    }

private:
    void finish()
    {
        while (incubatingObjectCount() > 0)
            incubateFor(1000);
    }
};
