#include "Folding.h"
#include "OwnList.h"
#include "WordListReader.h"

using namespace tercet;

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    std::string previous;
    for (const words::Word &word :
         words::readWordList(QByteArray(data, static_cast<qsizetype>(size))).words) {
        if (!words::isPlayable(word.letters) || word.letters <= previous
            || words::fold(QString::fromStdString(word.spelling)) != word.letters)
            std::abort();
        previous = word.letters;
    }
    const words::ListReading reading =
        words::readWordList(QByteArray(data, static_cast<qsizetype>(size)),
                            {.forPacks = true, .clueColumn = QStringLiteral("auto")});
    if (std::ssize(words::entriesOf(reading.list.words)) != reading.taken)
        std::abort();
    return 0;
}
