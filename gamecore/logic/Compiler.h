// Turns the records of a level's rules into a Program, and finds the names that lead nowhere.
#pragma once

#include "gamecore/logic/Program.h"

#include <map>

namespace quarters::logic {

class Compiler {
public:
    Compiler(const RuleValues& values, const std::vector<Rule>& rules, Program& program)
        : m_values(values)
        , m_rules(rules)
        , m_program(program)
    {
    }

    void run();

private:
    /// Compiles each record of that rule, so that problems name the record.
    void forEachRecord(const std::string& key, void (Compiler::*compileOne)(const Record&));
    /// The word is the record's field that is at fault, if a single one is.
    void report(const Text& message, const std::string& word = {}) const;

    // Compiler.cpp has the kinds, layers and counters.
    void nameKind(const Record& record);
    void describeKind(const Record& record);
    void warnOfUnusedFields(const Record& record) const;
    void addLayer(const Record& record);
    void addCounter(const Record& record);
    void warnOfFullLists();
    void warnOfIdleCounters();
    /// Each gives the number of what the word names. If there is no such thing it reports that, and gives 0.
    int kindNamed(const Record& record, const std::string& word) const;
    int layerNamed(const Record& record, const std::string& word) const;
    /// Notes that somebody asks where things of that kind are, and gives the kind.
    int mapped(int kind);
    /// A new name makes a counter of the designer's.
    int counterNamed(const Record& record, const std::string& word);

    // SentenceCompiler.cpp has the sentences.
    void addSentence(const Record& record);
    void warnOfOddities(const Record& record, const Sentence& sentence) const;
    void noteWhatPlayersWant(const Sentence& sentence);
    Condition conditionOf(const Record& record);
    Trigger triggerOf(const Record& record);
    Action actionOf(const Record& record);
    Action thingsActionOf(const Record& record, const std::string& word);
    Action settingOf(const Record& record);

    const RuleValues& m_values;
    const std::vector<Rule>& m_rules;
    Program& m_program;
    std::map<char, int> m_kindOfSymbol;
    const Rule* m_list = nullptr; ///< The rule that is being compiled, and its record.
    int m_index = 0;
    int m_sentencesRead = 0;
};

} // namespace quarters::logic
