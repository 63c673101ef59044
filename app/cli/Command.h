// What the subcommands of quarters-cli share. Each is a file that defines one Command.
#pragma once

#include "app/options/Invocation.h"
#include "app/options/Terminal.h"

#include <iostream>

namespace quarters::cli {

struct Command {
    const char* name;
    std::vector<std::string>
        arguments; ///< As help shows them. Optional ones are in [brackets], and the last may repeat...
    const char* summary;
    QList<Option> options;
    void (*run)(const Invocation&);
};

/// A result, on standard output.
inline void printLine(std::string_view line)
{
    if (!(std::cout << safeForTerminal(line) << '\n' << std::flush))
        throw Refusal(Text::literal("Cannot write to standard output."));
}

/// Rows in aligned columns, on standard output.
inline void printColumns(const std::vector<QStringList>& rows)
{
    printLine(inColumns(rows).toStdString());
}

/// Progress or a warning, on standard error.
inline void printNote(std::string_view line)
{
    std::cerr << safeForTerminal(line) << '\n';
}

} // namespace quarters::cli
