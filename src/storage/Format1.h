#pragma once

#include "GameFormat.h"
#include "Profile.h"
#include "Trouble.h"

namespace tercet {

struct Format1Folder
{
    Profile profile;
    /// None, Recovered or Lost; or Unreadable, if a later try may find more.
    trouble::Kind trouble = trouble::None;
};

/// Reads the JSON files that Tercet 0.2.0 kept, and changes none of them.
Format1Folder readFormat1(const QString &folder, const GameFormats &games);

} // namespace tercet
