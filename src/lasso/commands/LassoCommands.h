#pragma once

#include "Command.h"
#include "LassoFormat.h"

namespace tercet::cli {

QList<Command> lassoCommands();

} // namespace tercet::cli
