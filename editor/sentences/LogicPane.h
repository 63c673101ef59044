// A level's sentences, one under the other. The one that the cursor has chosen is open, and can be edited.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/document/LevelCursor.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <memory>

namespace quarters {

class ClauseEditor;
class RemarksLabel;
class SentenceCard;
class SentenceRow;
struct ClausePlace;

class LogicPane final : public QWidget {
    Q_OBJECT

public:
    /// The document has a board. All three outlive the pane.
    LogicPane(RulesDocument& document, LevelCursor& cursor, const GameArt& art, QWidget* parent = nullptr);
    ~LogicPane() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* createList();
    /// While the pane is hidden, this waits until it is shown.
    void refresh();
    void fitRowsTo(int count);
    /// Puts the card in the place of that sentence's row, or hides it.
    void moveCardTo(std::optional<int> sentence);
    void open(int sentence);
    void scrollTo(QWidget& widget);
    QWidget& anchorOf(const ClausePlace& place, const std::optional<std::string>& field);
    void chooseCounter();

    RulesDocument& m_document;
    LevelCursor& m_cursor;
    const GameArt& m_art;
    std::unique_ptr<ClauseEditor> m_editor;
    QPushButton* m_new;
    QPushButton* m_counters;
    RemarksLabel* m_remarks;
    QLabel* m_advice;
    SentenceCard* m_card;
    QScrollArea* m_scroll = new QScrollArea;
    QBoxLayout* m_column = new QVBoxLayout;
    std::vector<SentenceRow*> m_rows;
    std::optional<int> m_open;
    Records m_shownKinds;
};

} // namespace quarters
