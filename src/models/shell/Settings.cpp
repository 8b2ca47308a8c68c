#include "Settings.h"

#include "JsonFile.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

QStringList appearanceNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Settings::Settings(const QString &dataDir, QObject *parent)
    : QObject(parent), m_path(dataDir + u"/settings.json"_s), m_values(files::readJson(m_path))
{
}

QString Settings::language() const
{
    return m_values[u"language"].toString();
}

void Settings::setLanguage(const QString &language)
{
    set(u"language", language);
}

Settings::Appearance Settings::appearance() const
{
    const qsizetype index = appearanceNames().indexOf(m_values[u"theme"].toString());
    return index < 0 ? System : static_cast<Appearance>(index);
}

void Settings::setAppearance(Appearance appearance)
{
    set(u"theme", appearanceNames().value(appearance));
}

bool Settings::reduceMotion() const
{
    return m_values[u"reduceMotion"].toBool();
}

void Settings::setReduceMotion(bool reduce)
{
    set(u"reduceMotion", reduce);
}

void Settings::set(QStringView key, const QJsonValue &value)
{
    if (m_values.value(key) == value)
        return;
    m_values[key] = value;
    m_values[u"version"] = 1;
    files::writeJson(m_path, m_values);
    emit changed();
}

} // namespace tercet
