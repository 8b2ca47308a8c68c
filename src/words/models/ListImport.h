#pragma once

#include "Files.h"
#include "WordListReader.h"
#include "WordLists.h"

#include <QFutureWatcher>
#include <QUrl>

namespace tercet {

/// Reads a list in the background, and shows what it found before anything is kept.
class ListImport : public QObject
{
    Q_OBJECT
    QML_NAMED_ELEMENT(ListImport)
    Q_PROPERTY(bool reading READ isReading NOTIFY changed FINAL)
    Q_PROPERTY(qreal progress READ progress NOTIFY progressChanged FINAL)
    Q_PROPERTY(Problem problem READ problem NOTIFY changed FINAL)
    Q_PROPERTY(int taken READ taken NOTIFY changed FINAL)
    Q_PROPERTY(QStringList sample READ sample NOTIFY changed FINAL)
    /// How many were repeated, too short, too long, not all letters, and not entries at all.
    Q_PROPERTY(QList<int> skipped READ skipped NOTIFY changed FINAL)
    Q_PROPERTY(QStringList skippedSample READ skippedSample NOTIFY changed FINAL)
    Q_PROPERTY(bool wasTable READ wasTable NOTIFY changed FINAL)
    /// From the file's name.
    Q_PROPERTY(QString suggestedName READ suggestedName NOTIFY changed FINAL)

public:
    enum Problem { NoProblem, Unreadable, TooLarge, Empty, Workbook, Binary, NoPlayableWord };
    Q_ENUM(Problem)

    ListImport();
    ~ListImport() override { m_work.cancel(); }

    bool isReading() const { return m_isReading; }
    qreal progress() const { return m_work.progressValue() / 100.0; }
    Problem problem() const { return static_cast<Problem>(m_reading.problem); }
    int taken() const;
    QStringList sample() const { return m_reading.sample; }
    QList<int> skipped() const { return {m_reading.skipped.begin(), m_reading.skipped.end()}; }
    QStringList skippedSample() const { return m_reading.skippedSample; }
    bool wasTable() const { return m_reading.wasTable; }
    QString suggestedName() const { return m_name; }

    Q_INVOKABLE void readFile(const QUrl &url);
    Q_INVOKABLE void readText(const QString &text);
    Q_INVOKABLE void addTo(tercet::WordLists *lists, const QString &name, const QString &language);

signals:
    void changed();
    void progressChanged();

private:
    using Found = std::pair<words::ListReading, StoredList>;

    void read(const std::function<QByteArray()> &source);

    /// Without its words, which are in m_list.
    words::ListReading m_reading;
    StoredList m_list;
    QString m_name;
    bool m_isReading = false;
    QFutureWatcher<Found> m_work;
};

} // namespace tercet
