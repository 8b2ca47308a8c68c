#pragma once

#include "Files.h"
#include "Result.h"

#include <QJsonObject>

namespace tercet {

inline constexpr int formatVersion = 2;

/// A JSON object that names its kind and its version: a backup, or a file of format 1.
class Document
{
public:
    /// Throws BadFile.
    Document(const QString &kind, const QByteArray &bytes);

    const QJsonObject &json() const { return m_json; }
    /// Puts the "results" of json(), or of an object directly in it, before these. Throws BadFile.
    void readResults(const QJsonObject &owner, std::vector<Result> &later) const;

private:
    QByteArray cutOutResults();

    QByteArray m_text;
    QJsonObject m_json;
    /// Parsed whole, results take Qt 1 KB each. So their arrays stay text, in slices that are
    /// parsed one at a time, and m_json has a place in this list where each array stood.
    QList<QList<QByteArrayView>> m_resultSlices;
};

} // namespace tercet
