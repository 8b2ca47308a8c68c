#include "Pieces.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace tercet::cli {

proximity::Shape readSize(const Arguments &arguments, int maxSide)
{
    const QString size = arguments.has("size") ? arguments.text("size") : u"10x10"_s;
    const QRegularExpressionMatch sides = QRegularExpression(u"^(\\d+)[xX×](\\d+)$"_s).match(size);
    const proximity::Shape shape{sides.captured(1).toInt(), sides.captured(2).toInt(), false};
    if (!shape.isValid() || std::max(shape.width, shape.height) > maxSide)
        throw Refusal(
            u"--size must be WxH with 3 to %1 a side, not \"%2\"."_s.arg(maxSide).arg(size));
    return shape;
}

QJsonArray placesAsJson(const std::vector<int> &pieces, int width)
{
    QJsonArray places;
    for (const int piece : pieces)
        places.append(QJsonArray{piece / width, piece % width});
    return places;
}

} // namespace tercet::cli
