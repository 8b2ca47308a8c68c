#include "Outposts.h"

namespace tercet {

Outposts::Outposts(const lasso::Match &match, UnitModel &units)
    : RowModel(OutpostRow::staticMetaObject), m_match(match), m_units(units)
{
    connect(units.camera(), &Camera::moved, this, &Outposts::refresh);
}

bool Outposts::isAnySlowed() const
{
    return std::ranges::any_of(m_rows, [](const OutpostRow &row) {
        return row.slowed && row.owner == static_cast<int>(lasso::Side::Blue);
    });
}

QPointF Outposts::placeOf(int outpost) const
{
    return m_units.toView(m_match.centreOf(outpost < m_match.outpostCount() ? outpost : 0));
}

int Outposts::step(int from, QPointF direction) const
{
    qreal least = qInf();
    int nearest = from;
    for (int outpost = 0; outpost < m_rows.size(); ++outpost) {
        const QPointF way = placeOf(outpost) - placeOf(from);
        const qreal ahead = QPointF::dotProduct(way, direction);
        const qreal effort = ahead + 2 * std::abs(QPointF::dotProduct(way, direction.transposed()));
        if (ahead > 1 && effort < least) {
            least = effort;
            nearest = outpost;
        }
    }
    return nearest;
}

void Outposts::selectGuards(QPointF point, bool spareOnly, UnitModel::Combine combine)
{
    const std::optional<int> outpost = m_match.outpostAt(m_units.toField(point));
    if (!outpost || m_match.state().outposts[*outpost].owner != lasso::Side::Blue)
        return;
    const std::vector<int> guards = m_match.guardsOf(*outpost);
    const bool spares = spareOnly && guards.size() > lasso::guardsForFullRate;
    m_units.select(std::span(guards).subspan(spares ? lasso::guardsForFullRate : 0), combine);
}

void Outposts::refresh()
{
    m_rows.clear();
    for (int place = 0; place < m_match.outpostCount(); ++place) {
        const lasso::Outpost &outpost = m_match.state().outposts[place];
        const bool isHeld = outpost.owner != lasso::Side::Neither;
        const int guards = m_match.guardCount(place);
        m_rows.append({placeOf(place), static_cast<int>(outpost.owner),
                       isHeld ? guards : outpost.cost, 0,
                       isHeld && guards < lasso::guardsForFullRate});
    }
    for (int unit = 0; unit < lasso::mostUnits; unit += 2) {
        if (const lasso::Duty duty = m_match.state().duties[unit];
            m_match.isAlive(unit) && duty.slot < 0)
            ++m_rows[duty.outpost].incoming;
    }
    setRows(m_rows);
    emit changed();
}

} // namespace tercet
