#pragma once

#include "Vocabulary.h"

#include <QJsonObject>

#include <array>

namespace tercet::files {

/// A player's own word list, without its words: an entry of the document word-lists.json.
struct ListInfo
{
    QString id;
    QString name;
    /// Whose built-in words are accepted as guesses too.
    QString language;
    /// How many words it has of 4 letters, of 5, and so on.
    std::array<int, words::maxLength - words::minLength + 1> counts = {};
};

/// With its words, as a backup holds it.
struct OwnList
{
    ListInfo info;
    /// Spellings with a space between them.
    QString words;
};

inline constexpr int maxListName = 60;

OwnList makeList(ListInfo info, const std::vector<words::Word> &entries);
/// The name of the document that holds a list's words.
QString documentOf(const ListInfo &info);
/// One vocabulary for each length, from the shortest. Every word is a secret.
std::vector<words::Vocabulary> vocabulariesOf(const QString &spellings);

QJsonObject toJson(const ListInfo &info);
/// Throws Damaged.
ListInfo readListInfo(const QJsonValue &json);

} // namespace tercet::files
