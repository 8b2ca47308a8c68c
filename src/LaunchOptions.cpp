#include "LaunchOptions.h"

#include "Languages.h"
#include "Puzzles.h"

#include <QCommandLineParser>
#include <QMap>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace tercet {

namespace {

constexpr int badUsage = 2;

QMap<QString, QStringList> modesByGame()
{
    return {{u"proximity"_s, {u"classic"_s, u"daily"_s, u"journey"_s, u"lesson"_s}},
            {u"words"_s, {u"classic"_s, u"daily"_s}},
            {u"lasso"_s,
             {u"classic"_s, u"daily"_s, u"campaign"_s, u"quick"_s, u"drill"_s, u"sandbox"_s}}};
}

QString checkChoice(const QCommandLineParser &parser, const QString &option,
                    const QStringList &choices)
{
    if (!parser.isSet(option) || choices.contains(parser.value(option)))
        return {};
    return u"--%1 cannot be \"%2\": choose from %3."_s.arg(option, parser.value(option),
                                                           choices.join(u", "));
}

// Without --game, a mode opens the first game that has it.
QString gameOf(const QCommandLineParser &parser)
{
    if (parser.isSet(u"game"_s) || !parser.isSet(u"mode"_s))
        return parser.value(u"game"_s);
    return modesByGame()[u"proximity"_s].contains(parser.value(u"mode"_s)) ? u"proximity"_s
                                                                           : u"lasso"_s;
}

QString findProblem(const QCommandLineParser &parser)
{
    if (!parser.positionalArguments().isEmpty()) {
        const auto found = files::findPuzzle(parser.positionalArguments().join(u' '));
        if (const auto *error = std::get_if<CodeError>(&found))
            return files::describe(*error);
    }
    if (parser.isSet(u"data-dir"_s) && parser.value(u"data-dir"_s).isEmpty())
        return u"--data-dir needs a folder."_s;
    for (const QString &problem :
         {checkChoice(parser, u"game"_s, modesByGame().keys()),
          checkChoice(parser, u"mode"_s, modesByGame().value(gameOf(parser))),
          checkChoice(parser, u"lang"_s, files::languages())}) {
        if (!problem.isEmpty())
            return problem;
    }
    return {};
}

} // namespace

LaunchOptions readLaunchOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(u"Three small games: Proximity, Words and Lasso.\n"
                                     "Example: tercet --game words --lang fr"_s);
    parser.addOptions({
        {{u"h"_s, u"help"_s}, u"Show this help."_s},
        {{u"v"_s, u"version"_s}, u"Show the version."_s},
        {u"game"_s, u"Open a game: proximity, words or lasso."_s, u"game"_s},
        {u"mode"_s,
         u"Pick its mode: classic or daily; journey or lesson in Proximity; campaign, quick, drill or sandbox in Lasso."_s,
         u"mode"_s},
        {u"lang"_s, u"Use this language for this run: en or fr."_s, u"lang"_s},
        {u"data-dir"_s, u"Keep everything the app writes in this folder."_s, u"dir"_s},
    });
    parser.addPositionalArgument(u"code"_s, u"A game code, or a message that holds one."_s,
                                 u"[code]"_s);

    LaunchOptions options;
    const QString problem = parser.parse(arguments) ? findProblem(parser) : parser.errorText();
    if (!problem.isEmpty()) {
        QTextStream(stderr) << "tercet: " << problem << '\n';
        options.exitStatus = badUsage;
    } else if (parser.isSet(u"help"_s)) {
        QTextStream(stdout) << parser.helpText().replace(u"<executable_name>"_s, u"tercet"_s);
        options.exitStatus = 0;
    } else if (parser.isSet(u"version"_s)) {
        QTextStream(stdout) << "Tercet " TERCET_VERSION "\n";
        options.exitStatus = 0;
    }
    options.game = gameOf(parser);
    options.mode = parser.value(u"mode"_s);
    options.language = parser.value(u"lang"_s);
    options.dataDir = parser.value(u"data-dir"_s);
    options.code = parser.positionalArguments().join(u' ');
    return options;
}

} // namespace tercet
