#pragma once

#include "GridModel.h"
#include "GuessModel.h"
#include "Language.h"
#include "Random.h"
#include "Settings.h"
#include "UnitModel.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <memory>

namespace tercet {

/// What the app takes from the world outside, so that tests can supply their own.
struct Environment
{
    QString dataDir;
    std::uint64_t seed = 0;
    /// The system's languages, most wanted first, such as "fr-CA".
    QStringList systemLanguages;
};

/// Everything the views need. A game's model is made when it is first asked for.
class App : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Passed to Main.qml")
    Q_PROPERTY(tercet::Settings *settings READ settings CONSTANT FINAL)
    Q_PROPERTY(tercet::Language *language READ language CONSTANT FINAL)
    Q_PROPERTY(tercet::GridModel *proximity READ proximity CONSTANT FINAL)
    Q_PROPERTY(tercet::GuessModel *words READ words CONSTANT FINAL)
    Q_PROPERTY(tercet::UnitModel *lasso READ lasso CONSTANT FINAL)

public:
    explicit App(const Environment &environment, QObject *parent = nullptr);

    Settings *settings() { return &m_settings; }
    Language *language() { return &m_language; }
    GridModel *proximity();
    GuessModel *words();
    UnitModel *lasso();

    /// The text of a bundled licence, by its name in resources/CMakeLists.txt.
    Q_INVOKABLE QString licence(const QString &name) const;

private:
    Random m_seeds;
    Settings m_settings;
    Language m_language;
    std::unique_ptr<GridModel> m_proximity;
    std::unique_ptr<GuessModel> m_words;
    std::unique_ptr<UnitModel> m_lasso;
};

} // namespace tercet
