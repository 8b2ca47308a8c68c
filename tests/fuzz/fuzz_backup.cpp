#include "Checks.h"

using namespace tercet;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    const auto parsed = parseBackup(QByteArray(data, static_cast<qsizetype>(size)), allFormats());
    if (const auto *profile = std::get_if<Profile>(&parsed)) {
        checkSaves(*profile);
        checkBackupOf(*profile);
    }
    return 0;
}
