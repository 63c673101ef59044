// A level in stages. A counter says how many have been cleared, and each stage has endings of its own, which
// ask for that number. The last stage's endings win, and the others lead on to the next layer.
#pragma once

#include "gamecore/levels/ReadyPart.h"
#include "gamecore/logic/Board.h"

namespace quarters {

class StageChain {
public:
    explicit StageChain(const Records& sentences);

    /// It is empty in a level of one stage.
    const std::string& counter() const { return m_counter; }
    /// These count from 0. A layer that no ending leads to belongs to the first stage.
    int stageOfEnding(const Record& ending) const;
    int stageOfLayer(const std::string& layer) const;
    int last() const { return m_layers.empty() ? 0 : m_layers.rbegin()->first; }
    /// It is empty for the first stage, which is made of the layers that are there at the start.
    std::string lastLayer() const { return m_layers.empty() ? std::string() : m_layers.rbegin()->second; }

private:
    std::string m_counter;
    std::map<int, std::string> m_layers;
};

/// Puts a stage after the last one, as a copy of it, and gives its layer's name. The level has a sentence
/// that wins, and room for a layer and a counter.
std::string addStage(const Schema& schema, const logic::Board& board, RuleValues& values,
                     const ReadyPart& part);

/// A task that counts, such as a hill's crowns, must start afresh in the next stage. This sees to that.
void restartCountersAtEachStage(const Schema& schema, RuleValues& values);

} // namespace quarters
