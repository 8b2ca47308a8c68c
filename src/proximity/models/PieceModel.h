#pragma once

#include "Board.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace tercet {

/// A board on screen, in play or in the editor: one row for each piece, in reading order.
class PieceModel : public QAbstractListModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Abstract")
    Q_PROPERTY(int columns READ columns NOTIFY shapeChanged FINAL)
    Q_PROPERTY(int rows READ rows NOTIFY shapeChanged FINAL)
    Q_PROPERTY(bool cornerRule READ cornerRule NOTIFY shapeChanged FINAL)
    /// The first of the pieces marked for pressing, or -1.
    Q_PROPERTY(int firstMarked READ firstMarked NOTIFY marksChanged FINAL)
    Q_PROPERTY(int ringedCount READ ringedCount NOTIFY sidesChanged FINAL)

public:
    enum Role { SideRole = Qt::UserRole, PreviewedRole, MarkedRole };

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

    const proximity::Board &board() const { return m_board; }
    int columns() const { return m_board.shape().width; }
    int rows() const { return m_board.shape().height; }
    bool cornerRule() const { return m_board.shape().cornerRule; }
    bool isPreviewed(int piece) const { return m_previewed[piece]; }
    bool isMarked(int piece) const { return m_marked[piece]; }
    int firstMarked() const;
    int ringedCount() const;

    Q_INVOKABLE virtual void press(int piece) = 0;
    /// Shows what a press on this piece would turn; -1 shows nothing.
    Q_INVOKABLE void preview(int piece);

signals:
    void shapeChanged();
    void sidesChanged();
    void marksChanged();

protected:
    PieceModel();

    virtual std::vector<int> reachOf(int piece) const = 0;
    /// Signals only the pieces that differ, unless the shape does.
    void show(const proximity::Board &shown);
    void mark(const std::vector<int> &pieces);

private:
    void setFlags(std::vector<bool> &flags, const std::vector<int> &pieces, Role role);

    proximity::Board m_board;
    std::vector<bool> m_previewed;
    std::vector<bool> m_marked;
};

} // namespace tercet
