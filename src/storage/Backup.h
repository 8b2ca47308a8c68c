#pragma once

#include "Files.h"
#include "GameFormat.h"
#include "Profile.h"

namespace tercet {

QByteArray formatBackup(const Profile &profile);
/// Of either format. All of it is checked, so that a wrong file can change nothing. Throws BadFile.
Profile parseBackup(const QByteArray &bytes, const GameFormats &games);

/// A game's object in a backup, or its file in format 1, but for "results". Throws BadFile.
Profile::Part readPart(const QJsonObject &json, const GameFormat &game);

} // namespace tercet
