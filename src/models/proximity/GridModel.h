#pragma once

#include "BoardGame.h"
#include "Session.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// Proximity: one row of the model for each piece, in reading order.
class GridModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::Session *session READ session CONSTANT FINAL)
    Q_PROPERTY(int columns READ columns NOTIFY dealt FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY dealt FINAL)
    Q_PROPERTY(bool cornerRule READ cornerRule NOTIFY dealt FINAL)
    Q_PROPERTY(int moves READ moves NOTIFY progressed FINAL)
    /// How many pieces show the side that most pieces show.
    Q_PROPERTY(int matching READ matching NOTIFY progressed FINAL)
    Q_PROPERTY(int lastPressed READ lastPressed NOTIFY progressed FINAL)
    Q_PROPERTY(bool won READ isWon NOTIFY progressed FINAL)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY progressed FINAL)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY progressed FINAL)

public:
    enum Role { SideRole = Qt::UserRole, PreviewedRole };

    GridModel(Session &session, std::uint64_t seed);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    Session *session() const { return &m_session; }
    const proximity::BoardGame &game() const { return m_game; }
    int columns() const { return shape().width; }
    int rows() const { return shape().height; }
    bool cornerRule() const { return shape().cornerRule; }
    int moves() const { return m_game.moves(); }
    int matching() const;
    int lastPressed() const;
    bool isWon() const { return m_game.isWon(); }
    bool canUndo() const { return m_game.canUndo(); }
    bool canRedo() const { return m_game.canRedo(); }

    /// See Session::open().
    Q_INVOKABLE void open(const QString &mode);
    void play(const proximity::Board &board, const QString &mode = QStringLiteral("shared"),
              int level = 0);
    Q_INVOKABLE void newGame();
    Q_INVOKABLE void press(int piece);
    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    Q_INVOKABLE void restart();
    Q_INVOKABLE void giveUp();
    /// Marks what a press on this piece would turn; -1 marks nothing.
    Q_INVOKABLE void preview(int piece);

signals:
    void dealt();
    void progressed();

private:
    const proximity::Shape &shape() const { return m_game.board().shape(); }
    void load();
    void move(const std::function<bool()> &change);
    void announceChangesSince(const proximity::Board &before);
    void announce(int piece, Role role);

    Session &m_session;
    Random m_random;
    proximity::BoardGame m_game{proximity::Board()};
    std::vector<int> m_previewed;
};

} // namespace tercet
