#pragma once

#include "Command.h"
#include "WordsFormat.h"

namespace tercet::cli {

QList<Command> wordsCommands();

} // namespace tercet::cli
