#pragma once

#include "GuessModel.h"
#include "Job.h"

#include <QPointer>

namespace tercet {

/// The coach's advice on a round in play, or its review of one that is over. It works in the
/// background, from the marks and the lists, and the secret never reaches it.
class CoachModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tercet::GuessModel *game READ game WRITE setGame NOTIFY changed REQUIRED FINAL)
    Q_PROPERTY(bool ready READ isReady NOTIFY changed FINAL)
    Q_PROPERTY(int remaining READ remaining NOTIFY changed FINAL)
    /// The first of the words that still fit.
    Q_PROPERTY(QStringList candidates READ candidates NOTIFY changed FINAL)
    Q_PROPERTY(QString best READ best NOTIFY changed FINAL)
    /// Each try's `letters`, `marks`, `before`, `after`, `skill`, `luck` and `coachsGuess`.
    Q_PROPERTY(QVariantList review READ review NOTIFY changed FINAL)

public:
    using QObject::QObject;

    GuessModel *game() const { return m_game; }
    void setGame(GuessModel *game);
    bool isReady() const { return m_findings.has_value(); }
    int remaining() const { return m_findings ? m_findings->remaining : 0; }
    QStringList candidates() const { return m_findings ? m_findings->candidates : QStringList(); }
    QString best() const { return m_findings ? m_findings->best : QString(); }
    QVariantList review() const { return m_findings ? m_findings->review : QVariantList(); }

    struct Findings
    {
        int remaining = 0;
        QStringList candidates;
        QString best;
        QVariantList review;
    };

signals:
    void changed();

private:
    void think();

    QPointer<GuessModel> m_game;
    std::optional<Findings> m_findings;
    Job m_job;
};

} // namespace tercet
