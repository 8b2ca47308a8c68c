#pragma once

#include "UnitModel.h"
#include "World.h"

namespace tercet {

/// An open field to select and send on. Until it is touched, it takes the shape of the view.
class SandboxModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Owned by LassoGame")
    Q_PROPERTY(tercet::UnitModel *units READ units CONSTANT FINAL)

public:
    explicit SandboxModel(std::uint64_t seed);

    UnitModel *units() { return &m_units; }
    const lasso::World &world() const { return *m_world; }
    Q_INVOKABLE void scatter(int count);

private:
    void layOut(int count);

    Random m_random;
    std::optional<lasso::World> m_world;
    UnitModel m_units{UnitModel::Orders};
    bool m_untouched = true;
};

} // namespace tercet
