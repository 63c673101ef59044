// What the user has chosen in a level. It is not undone and not saved. The panes talk through it.
#pragma once

#include "editor/document/RulesDocument.h"

namespace quarters {

class Match;

/// One of the things that the user is asked to place in turn, such as a key and then its door.
struct PaintingStep {
    std::string kind;
    std::string layer; ///< The layer to paint in. If it is empty, the canvas chooses.
    QString prompt;    ///< If it is empty, the canvas words one from the kind's name.
};

/// A moment of a game that has been played under the level's rules.
struct Moment {
    /// A cell of the board to point out. Where each seat has a board of its own, it lies in that seat's.
    struct Mark {
        Cell cell;
        int seat = 0;
    };

    std::shared_ptr<const Match> match; ///< With none, the canvas shows the level itself.
    std::vector<Mark> marks;
};

/// A chosen layer or kind stays chosen when it is renamed. A choice is dropped when what it names has gone.
class LevelCursor : public QObject {
    Q_OBJECT

public:
    /// The document outlives the cursor.
    explicit LevelCursor(const RulesDocument& document);

    /// The name of the current layer. It is empty for the bottom layer, or where there is none.
    const std::string& layer() const { return m_layer; }
    /// The name of the chosen kind, which may be one of the game's own. It may be empty.
    const std::string& kind() const { return m_kind; }
    /// The chosen sentence, by its place in the rule `logic`.
    std::optional<int> sentence() const { return m_sentence; }
    /// The cell of the board at which the canvas's cursor is, or was last.
    Cell cell() const { return m_cell; }
    const Moment& moment() const { return m_moment; }

    void setLayer(const std::string& name);
    void setKind(const std::string& name);
    void setSentence(std::optional<int> index);
    void setCell(Cell cell);
    /// Asks the canvas to show that moment. Any change of the level drops it.
    void setMoment(Moment moment);
    /// Asks the canvas to paint with these kinds. Each stroke goes on to the next, and the last one stays.
    void askToPaint(const std::vector<PaintingStep>& steps) { emit paintingWanted(steps); }
    /// Drops every choice, for when another level is opened.
    void reset();

signals:
    void layerChanged();
    void kindChanged();
    void sentenceChanged();
    void cellChanged();
    void momentChanged();
    void paintingWanted(const std::vector<quarters::PaintingStep>& steps);
    void wasReset();

private:
    void followDocument();

    const RulesDocument& m_document;
    std::string m_layer;
    std::string m_kind;
    std::optional<int> m_sentence;
    Cell m_cell;
    Moment m_moment;
    /// The names before the document's last change.
    std::vector<std::string> m_layerNames;
    std::vector<std::string> m_kindNames;
};

} // namespace quarters
