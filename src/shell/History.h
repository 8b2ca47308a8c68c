#pragma once

#include "Chart.h"
#include "Game.h"
#include "Trend.h"

#include <QPointer>

namespace tercet {

/// One game's past for the statistics page, in one mode and language or in all. A row's `result`
/// has the fields that a backup gives it, but for the place of its `level`, and `timed`. A figure
/// is the points, the moves or the seconds, whichever it is judged by.
class History : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(tercet::Game *game READ game WRITE setGame NOTIFY changed REQUIRED FINAL)
    /// -1 for all.
    Q_PROPERTY(int mode READ mode WRITE setMode NOTIFY changed FINAL)
    /// Empty for all.
    Q_PROPERTY(QString language READ language WRITE setLanguage NOTIFY changed FINAL)
    /// Those that have results.
    Q_PROPERTY(QList<int> modes READ modes NOTIFY changed FINAL)
    Q_PROPERTY(QStringList languages READ languages NOTIFY changed FINAL)
    Q_PROPERTY(tercet::Results *totals READ totals NOTIFY changed FINAL)
    Q_PROPERTY(tercet::RowModel *bests READ bests CONSTANT FINAL)
    /// Newest first.
    Q_PROPERTY(tercet::RowModel *latest READ latest CONSTANT FINAL)
    /// The latest, oldest first, with par as their marks.
    Q_PROPERTY(tercet::RowModel *chart READ chart CONSTANT FINAL)
    /// The chart holds only games that are judged as the newest is: by time, or not.
    Q_PROPERTY(bool chartsTimes READ chartsTimes NOTIFY changed FINAL)
    /// The mean figure, less par, of this many of the latest games and of as many before them, all
    /// of the mode and category of `trendSample`. Moves count only in a win. 0 games if too few.
    Q_PROPERTY(int trendGames READ trendGames NOTIFY changed FINAL)
    Q_PROPERTY(QVariantMap trendSample MEMBER m_trendSample NOTIFY changed FINAL)
    Q_PROPERTY(int trendMode MEMBER m_trendMode NOTIFY changed FINAL)
    Q_PROPERTY(qreal lately READ lately NOTIFY changed FINAL)
    Q_PROPERTY(qreal before READ before NOTIFY changed FINAL)
    /// 1 if that is better than before, -1 if worse, and 0 if they are equal to a tenth.
    Q_PROPERTY(int direction READ direction NOTIFY changed FINAL)

public:
    Game *game() const { return m_game; }
    /// Drops the filters.
    void setGame(Game *game);
    int mode() const { return m_mode; }
    void setMode(int mode);
    QString language() const { return m_language; }
    void setLanguage(const QString &language);
    QList<int> modes() const { return m_modes; }
    QStringList languages() const { return m_languages; }
    Results *totals() const { return m_totals.get(); }
    RowModel *bests() { return &m_bestRows; }
    RowModel *latest() { return &m_latestRows; }
    RowModel *chart() { return &m_chart; }
    bool chartsTimes() const { return !m_latest.empty() && isTimed(m_latest.front()); }
    int trendGames() const { return m_trend.games; }
    qreal lately() const { return m_trend.lately; }
    qreal before() const { return m_trend.before; }
    int direction() const;

    /// A row of `latest`.
    Q_INVOKABLE void open(int row);

signals:
    void changed();

private:
    void load();
    void listBests();
    void listLatest();
    void findTrend();
    bool isTimed(const Result &result) const;
    QVariantMap fieldsOf(Result result) const;
    int figureOf(const Result &result) const;
    int parOf(const Result &result) const;

    QPointer<Game> m_game;
    int m_mode = -1;
    QString m_language;
    QList<int> m_modes;
    QStringList m_languages;
    std::unique_ptr<Results> m_totals;
    std::vector<Result> m_latest;
    Trend m_trend;
    QVariantMap m_trendSample;
    int m_trendMode = -1;
    RowModel m_bestRows{"result"};
    // An unknown mode is -1.
    RowModel m_latestRows{"result", "mode", "date", "lost", "opens"};
    Chart m_chart;
};

} // namespace tercet
