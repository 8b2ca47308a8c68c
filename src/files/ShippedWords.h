#pragma once

#include "Vocabulary.h"

#include <QString>

#include <memory>

namespace tercet::files {

/// The built-in words of a language ("en" or "fr") and a length. Each list is read on first use
/// and then shared. Safe to call from any thread.
std::shared_ptr<const words::Vocabulary> shippedWords(const QString &language, int length);

} // namespace tercet::files
