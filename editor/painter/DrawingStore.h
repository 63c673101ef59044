// Turns the values of a canvas's rules into the tools' drawing, and back.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/painter/PaintedRules.h"
#include "editor/tools/Layering.h"

namespace quarters {

class DrawingStore {
public:
    DrawingStore(const RulesDocument& document, PaintedRules rules)
        : m_document(document)
        , m_rules(std::move(rules))
    {
    }

    const PaintedRules& rules() const { return m_rules; }

    LayeredDrawing read();
    /// The changes that make the document hold that drawing. Layers that a tool has made get names.
    RuleValues changesFor(const LayeredDrawing& drawing) const;

    /// With a current layer, only that one is strong. Without, all are that the player finds at the start.
    Layering layering(const std::string& current, const std::set<std::string>& hidden) const;

private:
    /// Padding a large layer takes time, so it is done only for those that have changed.
    struct PaddedLayer {
        CellGrid stored;
        CellGrid padded;
    };

    Records layersFor(const LayeredDrawing& drawing) const;
    void describeSymbols(Layering& layering) const;

    const RulesDocument& m_document;
    PaintedRules m_rules;
    std::vector<PaddedLayer> m_layers;
};

/// The rows of the table of waves that name that layer, counted from 0.
std::vector<int> wavesOfLayer(const RulesDocument& document, const std::string& layer);
/// The name that the editor gives a new layer, before it is made unique.
std::string newLayerName();

} // namespace quarters
