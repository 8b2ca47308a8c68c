#pragma once

#include "Command.h"

namespace tercet::cli {

Command puzzleCommand();

} // namespace tercet::cli
