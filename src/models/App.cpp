#include "App.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace tercet {

App::App(const Environment &environment, QObject *parent)
    : QObject(parent),
      m_seeds(environment.seed),
      m_settings(environment.dataDir),
      m_language(m_settings, environment.systemLanguages)
{
}

GridModel *App::proximity()
{
    if (!m_proximity)
        m_proximity = std::make_unique<GridModel>(m_seeds.next());
    return m_proximity.get();
}

GuessModel *App::words()
{
    if (!m_words) {
        m_words = std::make_unique<GuessModel>(m_language.current(), m_seeds.next());
        connect(&m_language, &Language::currentChanged, m_words.get(),
                [this] { m_words->preferLanguage(m_language.current()); });
    }
    return m_words.get();
}

UnitModel *App::lasso()
{
    if (!m_lasso)
        m_lasso = std::make_unique<UnitModel>(m_seeds.next());
    return m_lasso.get();
}

QString App::licence(const QString &name) const
{
    QFile file(u":/licences/%1.txt"_s.arg(name));
    return file.open(QIODevice::ReadOnly | QIODevice::Text) ? QString::fromUtf8(file.readAll())
                                                            : QString();
}

} // namespace tercet
