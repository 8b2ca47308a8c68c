#pragma once

#include "Command.h"
#include "ProximityFormat.h"

namespace tercet::cli {

QList<Command> proximityCommands();

} // namespace tercet::cli
