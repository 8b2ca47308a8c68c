#include "Command.h"

#include "Puzzle.h"
#include "ShippedWords.h"

using namespace Qt::StringLiterals;

namespace tercet::cli {

namespace {

ExitStatus printCode(const Arguments &arguments)
{
    const QString typed = arguments.operands().constFirst();
    const words::Word secret = files::typedWord(typed, arguments.language());
    if (!words::isPlayable(secret.letters))
        throw Refusal(u"\"%1\" is not a word of 4 to 8 letters from A to Z."_s.arg(typed));
    print(QString::fromStdString(words::codeOf({secret, arguments.language().toStdString()})));
    return Done;
}

} // namespace

QList<Command> wordsCommands()
{
    return {
        {u"words code"_s,
         {u"SECRET"_s},
         u"Print the game code of a Classic round."_s,
         u"école --lang fr"_s,
         {languageOption()},
         printCode},
    };
}

} // namespace tercet::cli
