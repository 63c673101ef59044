// Finds everything that is wrong with a set of values. A game is built only from values that pass.
#pragma once

#include "gamecore/rules/Schema.h"

namespace quarters {

/// The values hold every key of the schema, each of the right kind.
Problems validate(const Schema& schema, const RuleValues& values);
/// The part of validate() that looks at each rule by itself, and does not ask the game.
Problems problemsOfEachRule(const Schema& schema, const RuleValues& values);

/// What an author should be told about values that pass validate(). A warning refuses nothing.
Problems warningsAbout(const Schema& schema, const RuleValues& values);

/// "300 is out of range: it must be from 4 to 255."
Text outOfRange(const Rule& rule, Text value);

/// The room's width is its x, and its height its y.
Text doesNotFit(const CellGrid& drawing, Cell room);

/// Names the row and the column of that cell, and the symbols that it could have held.
Text notInPalette(const Rule& rule, Cell cell);

Text tooManyRecords(const Rule& list, std::size_t count);
/// For a record that has none of its list's words.
Text needsWord(const Rule& list);
/// Says which record of a list a message is about, as in "Sentence 3: …". The index counts from 0.
Text inRecord(const Rule& list, int index, Text message);
/// Makes the problem of a record, or of one of its fields, a problem of the list.
Problem problemInRecord(const Rule& list, int index, const Problem& problem);

/// Says which row and column of a table a message is about. The row counts from 0.
Text inTableCell(int row, const Rule& column, Text message);

} // namespace quarters
