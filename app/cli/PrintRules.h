// Prints declarations as a list or as the rows of a Markdown table.
#pragma once

#include "gamecore/rules/Rule.h"

namespace quarters::cli {

void printRulesHeading(const std::string& heading, bool asMarkdown);
/// A rule or a record's field, under that key. A table is followed by its columns.
void printRule(const Rule& rule, const std::string& key, bool asMarkdown);

} // namespace quarters::cli
