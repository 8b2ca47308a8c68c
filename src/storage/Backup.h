#pragma once

#include "Profile.h"

namespace tercet {

QByteArray formatBackup(const Profile &profile);
/// Of any format. All of it is checked, so that a wrong file can change nothing. Throws BadFile.
Profile parseBackup(const QByteArray &bytes, const GameFormats &games);

} // namespace tercet
