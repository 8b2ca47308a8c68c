#pragma once

#include "Command.h"
#include "Word.h"

#include <vector>

namespace tercet::cli {

/// The playable words of a file, sorted. What was skipped goes to standard error.
std::vector<words::Word> readWordFile(const QString &fileName);
/// A word from the command line, folded.
std::string playableLetters(const QString &typed);

/// A line on standard error that is rewritten as work goes on. Only a terminal sees it.
class ProgressLine
{
public:
    explicit ProgressLine(QString task);
    Q_DISABLE_COPY_MOVE(ProgressLine)
    ~ProgressLine();

    void show(double share);

private:
    QString m_task;
    int m_percent = -1;
};

bool isTerminal(std::FILE *stream);

/// `words play`.
ExitStatus playInTerminal(const Arguments &arguments);

} // namespace tercet::cli
