#include "Settings.h"

#include "Store.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr QSize firstWindowSize(1000, 720);
constexpr int usualTextSize = 100;
constexpr int largestTextSize = 150;

QStringList appearanceNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Settings::Settings(Store &store) : m_store(store)
{
    if (store.load(u"settings"_s, [this](const QJsonObject &json) { m_values = json; }))
        store.save(u"settings"_s, m_values);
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

bool Settings::highContrast() const
{
    return m_values[u"highContrast"].toBool();
}

void Settings::setHighContrast(bool high)
{
    set(u"highContrast", high);
}

int Settings::textSize() const
{
    return std::clamp(m_values[u"textSize"].toInt(), usualTextSize, largestTextSize);
}

void Settings::setTextSize(int percent)
{
    set(u"textSize", std::clamp(percent, usualTextSize, largestTextSize));
}

QString Settings::keyboard() const
{
    return m_values[u"keyboard"].toString();
}

void Settings::setKeyboard(const QString &keyboard)
{
    set(u"keyboard", keyboard);
}

QSize Settings::windowSize() const
{
    const QJsonValue window = m_values[u"window"];
    return {window[u"width"].toInt(firstWindowSize.width()),
            window[u"height"].toInt(firstWindowSize.height())};
}

void Settings::setWindowSize(QSize size)
{
    if (size != windowSize())
        set(u"window", QJsonObject{{u"width"_s, size.width()}, {u"height"_s, size.height()}});
}

bool Settings::isMaximized() const
{
    return m_values[u"maximized"].toBool();
}

void Settings::setMaximized(bool maximized)
{
    if (maximized != isMaximized())
        set(u"maximized", maximized);
}

QVariantMap Settings::recall(const QString &form) const
{
    return m_values[form].toObject().toVariantMap();
}

void Settings::remember(const QString &form, const QVariantMap &values)
{
    set(form, QJsonObject::fromVariantMap(values));
}

QJsonObject Settings::portable() const
{
    QJsonObject choices = m_values;
    choices.remove(u"window");
    choices.remove(u"maximized");
    return choices;
}

void Settings::adopt(const QJsonObject &choices)
{
    for (auto choice = choices.begin(); choice != choices.end(); ++choice) {
        if (!m_values.contains(choice.key()))
            set(choice.key(), choice.value());
    }
}

void Settings::set(QStringView key, const QJsonValue &value)
{
    if (m_values.value(key) == value)
        return;
    m_values[key] = value;
    m_store.save(u"settings"_s, m_values);
    emit changed();
}

} // namespace tercet
