// Adds ready-made parts to a level's values. It knows no widget and no undo history.
#pragma once

#include "editor/document/LevelCursor.h"
#include "editor/document/Names.h"
#include "gamecore/levels/ReadyPart.h"

namespace quarters {

struct AddedPart {
    RuleValues values;
    std::vector<PaintingStep> strokes; ///< What the user is to paint now.
    std::string newLayer;              ///< The layer of a new stage.
    QString note;
    bool isPaired = false; ///< It has joined another part, and so does something even if it is not painted.
};

class PartAdder {
public:
    /// Whether a part that the level has already is used again, or gets a further set of kinds and sentences.
    enum class Set : std::uint8_t { Same, Another };

    /// The parts are all those of the game. The layer is the one that is being edited, which tells the stage.
    PartAdder(const RulesDocument& level, const ReadyParts& parts, std::string layer);

    /// Throws a Refusal if the level has no room for the part, or no goal for a stage to follow.
    AddedPart add(const ReadyPart& part, Set set) &&;

private:
    Renaming addNewSet(const ReadyPart& part);
    Renaming addNames(const RuleValues& rules);
    void addNextStage(const ReadyPart& part);
    void addPairings(const ReadyPart& part);
    RuleValues inLevelsWords(const RuleValues& rules, const Renaming& names) const;
    void addSentences(const Records& sentences);
    void joinGoalOfStage(const Record& win);
    std::optional<std::string> freeColorFor(const ReadyPart& part) const;
    void needRoom(NameOf what, std::size_t count) const;
    void checkSentences() const;

    const Schema& m_schema;
    const logic::Board& m_board;
    const ReadyParts& m_parts;
    std::string m_layer;
    AddedPart m_added;
    RuleValues& m_values = m_added.values;
};

} // namespace quarters
