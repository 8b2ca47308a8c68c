#pragma once

#include "App.h"

#include <QTemporaryDir>

/// An app on a data folder of its own, which can be started again on the same folder.
class TestApp
{
public:
    explicit TestApp(const QStringList &systemLanguages = {})
    {
        m_environment.dataDir = m_folder.path();
        m_environment.systemLanguages = systemLanguages;
        restart();
    }

    void restart()
    {
        m_app.reset();
        ++m_environment.seed;
        m_app = std::make_unique<tercet::App>(m_environment);
    }

    tercet::App *get() const { return m_app.get(); }
    tercet::App *operator->() const { return get(); }

private:
    QTemporaryDir m_folder;
    tercet::Environment m_environment;
    std::unique_ptr<tercet::App> m_app;
};
