#pragma once

#include <QObject>
#include <QtQmlIntegration/qqmlintegration.h>

/// What the player must be told about their saved data.
namespace tercet::trouble {
Q_NAMESPACE
QML_NAMED_ELEMENT(Trouble)

enum Kind {
    None,
    /// A file was damaged, and its spare took over.
    Recovered,
    /// The same, with no good spare.
    Lost,
    /// A saved game that this version cannot play is kept as it is.
    SaveKept,
    /// Play goes on in memory until the disk takes writes again.
    CannotSave,
    // With these, play goes on in memory and the folder is never written.
    NewerVersion,
    Unreadable,
    SecondCopy,
};
Q_ENUM_NS(Kind)

} // namespace tercet::trouble
