#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

namespace tercet {

/// How a game went, with nothing that gives its puzzle away: what is shared. A number that does not
/// apply is 0.
struct Recap
{
    Q_GADGET
    QML_VALUE_TYPE(recap)
    Q_PROPERTY(QString code MEMBER code FINAL)
    Q_PROPERTY(QString language MEMBER language FINAL)
    Q_PROPERTY(bool finished MEMBER finished FINAL)
    Q_PROPERTY(bool won MEMBER won FINAL)
    Q_PROPERTY(bool drawn MEMBER drawn FINAL)
    Q_PROPERTY(bool gaveUp MEMBER gaveUp FINAL)
    Q_PROPERTY(bool hinted MEMBER hinted FINAL)
    Q_PROPERTY(bool timed MEMBER timed FINAL)
    Q_PROPERTY(int score MEMBER score FINAL)
    Q_PROPERTY(int against MEMBER against FINAL)
    Q_PROPERTY(int stars MEMBER stars FINAL)
    Q_PROPERTY(int seconds MEMBER seconds FINAL)
    Q_PROPERTY(QString picture MEMBER picture FINAL)
    Q_PROPERTY(QString pictureInShapes MEMBER pictureInShapes FINAL)

public:
    QString code = {};
    QString language = {};
    bool finished = false;
    bool won = false;
    bool drawn = false;
    bool gaveUp = false;
    bool hinted = false;
    /// See RuleSet::isTimed.
    bool timed = false;
    /// The moves or the points, and what they are held against: par, the tries, the rival's points.
    int score = 0;
    int against = 0;
    int stars = 0;
    int seconds = 0;
    /// Lines of emoji.
    QString picture = {};
    /// The same for those who cannot tell red from green. Empty if the first has neither.
    QString pictureInShapes = {};
};

} // namespace tercet
