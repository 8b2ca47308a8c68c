#pragma once

#include "Feedback.h"

#include <QQmlComponent>

namespace tercet {

/// Plays what Feedback sounds, through SoundEffects.qml. That loads Qt Multimedia, so it is not
/// read until the first sound, and then in the background.
class Speaker : public QObject
{
public:
    Speaker(QQmlEngine &engine, const Feedback &feedback);

private:
    void play(const QString &sound, qreal volume);
    void playTheLatest();

    QQmlComponent m_component;
    std::unique_ptr<QObject> m_effects;
    QString m_sound;
    qreal m_volume = 0;
};

} // namespace tercet
