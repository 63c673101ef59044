// The open sentence: a line for each of its clauses, and the commands for it as a whole.
#pragma once

#include "editor/sentences/ClauseLine.h"
#include "editor/sentences/SentenceRemarks.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace quarters {

class SentenceCard final : public QWidget {
    Q_OBJECT

public:
    explicit SentenceCard(ClauseEditor& editor);

    void showSentence(int sentence, const SentenceRemarks& remarks);
    /// As ClauseEditor::AnchorFinder describes it.
    QWidget& buttonOf(const ClausePlace& place, const std::optional<std::string>& field) const;

signals:
    /// The user wants to go on with that sentence, which may not exist. With -1, none is to be open.
    void sentenceWanted(int sentence);
    void wasRefilled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The lines of one part. Those that the sentence does not need are hidden.
    struct Section {
        QBoxLayout* column = new QVBoxLayout;
        std::vector<ClauseLine*> lines;
        QPushButton* add = nullptr;
    };

    QWidget* createHeader();
    /// Its widgets share a line where they fit.
    static QWidget* createLine(std::initializer_list<QWidget*> widgets);
    QPushButton* createAddButton(logic::Part part, const Text& title, const Text& accessibleName);
    QCheckBox* createSwitch(const std::string& key);
    Section& sectionOf(logic::Part part) { return m_sections[static_cast<std::size_t>(part)]; }
    void showPart(logic::Part part, const Record& record);

    ClauseEditor& m_editor;
    int m_sentence = -1;
    std::optional<std::tuple<logic::Wording, Record, SentenceRemarks>> m_shown;
    QPushButton* m_title = nullptr;
    std::optional<ListEditActions> m_actions;
    std::array<Section, logic::allParts.size()> m_sections;
    QCheckBox* m_once = nullptr;
    QCheckBox* m_off = nullptr;
    RemarksLabel* m_remarks;
};

} // namespace quarters
