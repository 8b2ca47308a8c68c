#include "Fields.h"

#include "Dates.h"

#include <QJsonDocument>

namespace tercet {

qint64 toInteger(const QJsonValue &value, qint64 low, qint64 high)
{
    const qint64 number = value.toInteger(low - 1);
    require(number >= low && number <= high);
    return number;
}

int toInt(const QJsonValue &value, int low, int high)
{
    return static_cast<int>(toInteger(value, low, high));
}

Fields::Fields(const QJsonValue &value) : m_object(value.toObject())
{
    require(value.isObject());
}

bool Fields::flag(QStringView key) const
{
    return typed(key, false).toBool();
}

int Fields::number(QStringView key, int low, int high) const
{
    return toInt(typed(key, 0), low, high);
}

qint64 Fields::longNumber(QStringView key) const
{
    return toInteger(typed(key, 0), 0, qint64{1} << 50);
}

QString Fields::text(QStringView key) const
{
    return typed(key, QString()).toString();
}

QDate Fields::date(QStringView key) const
{
    if (!has(key))
        return {};
    const QDate parsed = parseDate(text(key));
    require(parsed.isValid());
    return parsed;
}

QJsonArray Fields::array(QStringView key) const
{
    return typed(key, QJsonArray()).toArray();
}

QJsonObject Fields::object(QStringView key) const
{
    return typed(key, QJsonObject()).toObject();
}

QJsonValue Fields::typed(QStringView key, const QJsonValue &missing) const
{
    const QJsonValue value = m_object.value(key);
    require(value.isUndefined() || value.type() == missing.type());
    return value.isUndefined() ? missing : value;
}

// QJsonDocument holds only objects and arrays, so a value travels in an array of one.
QByteArray encodeJson(const QJsonValue &value)
{
    const QByteArray array = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2);
}

QJsonValue decodeJson(const QByteArray &text)
{
    const QJsonValue value = QJsonDocument::fromJson('[' + text + ']')[0];
    return value.isUndefined() ? QJsonValue(QString::fromUtf8(text)) : value;
}

QJsonObject withoutEmptyValues(std::initializer_list<std::pair<QString, QJsonValue>> entries)
{
    QJsonObject object;
    for (const auto &[key, value] : entries) {
        if (value != QJsonValue(value.type()))
            object.insert(key, value);
    }
    return object;
}

} // namespace tercet
