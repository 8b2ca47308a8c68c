#pragma once

#include "EditorModel.h"
#include "Game.h"
#include "GridModel.h"

namespace tercet {

/// Proximity: its models, and how its boards are dealt.
class ProximityGame : public Game
{
    Q_OBJECT
    QML_NAMED_ELEMENT(ProximityGame)
    QML_UNCREATABLE("Owned by App")
    Q_PROPERTY(tercet::GridModel *grid READ grid CONSTANT FINAL)
    Q_PROPERTY(tercet::EditorModel *editor READ editor CONSTANT FINAL)
    // What the last custom board was chosen to be.
    Q_PROPERTY(QSize customSize READ customSize NOTIFY customChanged FINAL)
    Q_PROPERTY(bool customCorner READ customCorner NOTIFY customChanged FINAL)
    Q_PROPERTY(Difficulty customDifficulty READ customDifficulty NOTIFY customChanged FINAL)

public:
    enum Difficulty { Easy, Medium, Hard, AnyBoard };
    Q_ENUM(Difficulty)

    explicit ProximityGame(const Services &lent);

    // Made when first asked for, because each solves a board.
    GridModel *grid() { return m_grid ? &*m_grid : &m_grid.emplace(*session()); }
    EditorModel *editor() { return m_editor ? &*m_editor : &m_editor.emplace(services().settings); }
    QSize customSize() const;
    bool customCorner() const { return custom()[u"corner"].toBool(true); }
    Difficulty customDifficulty() const;

    Q_INVOKABLE void playCustom(int width, int height, bool withCorner,
                                tercet::ProximityGame::Difficulty difficulty);
    Q_INVOKABLE void playEdited();
    void playAgain() override;

signals:
    void customChanged();

protected:
    std::string deal(int mode, int level) override;
    void describe(const SavedGame &saved, Recap &recap) const override;

private:
    QJsonValue custom() const { return services().settings.value(u"customBoard"); }

    std::optional<GridModel> m_grid;
    std::optional<EditorModel> m_editor;
};

} // namespace tercet
