#pragma once

#include "Command.h"

namespace tercet::cli {

/// A match in which another program plays blue, a line of JSON each way for each second.
Command playCommand();

} // namespace tercet::cli
