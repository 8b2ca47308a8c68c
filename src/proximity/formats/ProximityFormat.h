#pragma once

#include "GameFormat.h"

#include <QtQmlIntegration/qqmlintegration.h>

namespace tercet::proximity {

namespace mode {
Q_NAMESPACE
QML_NAMED_ELEMENT(ProximityMode)
/// The rows of the table of modes.
enum Row { Classic, Daily, Journey, Custom, Lesson, Replay, Shared, Puzzles, Endless, Own };
Q_ENUM_NS(Row)
} // namespace mode

const GameFormat &format();

} // namespace tercet::proximity
