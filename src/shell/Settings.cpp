#include "Settings.h"

#include "Tables.h"

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr QSize firstWindowSize(1000, 720);

QStringList appearanceNames()
{
    return {u"system"_s, u"light"_s, u"dark"_s};
}

} // namespace

Settings::Settings(Store &store) : m_store(store), m_values(store.read(&tables::settings))
{
    // Those in memory are newer than the spare's.
    connect(&store, &Store::repaired, this, [this] {
        m_store.write([all = Profile{m_values, {}, {}}](Database &database) {
            tables::addProfile(database, all);
        });
    });
}

void Settings::set(QStringView key, const QJsonValue &json)
{
    if (value(key) == json)
        return;
    m_values[key] = json;
    m_store.write([name = key.toString(), json](Database &database) {
        tables::putSetting(database, name, json);
    });
    emit changed();
}

void Settings::setSystemTextSize(int percent)
{
    constexpr int step = 25;
    const int nearest = std::clamp((percent + step / 2) / step * step, 100, 150);
    if (std::exchange(m_systemTextSize, nearest) != nearest)
        emit changed();
}

QJsonObject Settings::portable() const
{
    QJsonObject choices = m_values;
    for (const char16_t *key : {u"window", u"maximized", u"unreadableSaves"})
        choices.remove(key);
    return choices;
}

void Settings::adopt(const QJsonObject &choices)
{
    for (const QString &key : choices.keys()) {
        if (!m_values.contains(key))
            set(key, choices[key]);
    }
}

Settings::Appearance Settings::appearance() const
{
    const qsizetype index = appearanceNames().indexOf(value(u"theme").toString());
    return index < 0 ? System : static_cast<Appearance>(index);
}

void Settings::setAppearance(Appearance appearance)
{
    set(u"theme", appearanceNames().value(appearance));
}

QSize Settings::windowSize() const
{
    const QJsonValue window = value(u"window");
    return {window[u"width"].toInt(firstWindowSize.width()),
            window[u"height"].toInt(firstWindowSize.height())};
}

void Settings::setWindowSize(QSize size)
{
    if (size != windowSize())
        set(u"window", QJsonObject{{u"width"_s, size.width()}, {u"height"_s, size.height()}});
}

} // namespace tercet
