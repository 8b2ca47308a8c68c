#include "Folding.h"

#include <algorithm>
#include <array>

namespace tercet::files {

namespace {

struct Spelling
{
    char16_t letter;
    QStringView plain;
};

// Unicode gives these letters no decomposition.
constexpr std::array undecomposed{Spelling{u'œ', u"oe"}, Spelling{u'æ', u"ae"},
                                  Spelling{u'ß', u"ss"}, Spelling{u'ø', u"o"}};

} // namespace

std::string fold(const QString &text)
{
    const QString decomposed = text.normalized(QString::NormalizationForm_KD).toLower();
    QString folded;
    folded.reserve(decomposed.size());
    for (const QChar character : decomposed) {
        const auto special =
            std::ranges::find(undecomposed, character.unicode(), &Spelling::letter);
        if (special != undecomposed.end())
            folded += special->plain;
        else if (!character.isMark())
            folded += character;
    }
    return folded.toStdString();
}

} // namespace tercet::files
