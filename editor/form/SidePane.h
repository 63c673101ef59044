// The side of the editor: the tabs Rules, Things and Logic, the level's first problem, and the test play.
#pragma once

#include "editor/document/LevelCursor.h"
#include "editor/form/RulesPane.h"
#include "editor/form/TestPlayBar.h"

class QStackedWidget;
class QTabBar;

namespace quarters {

class SidePane : public QWidget {
    Q_OBJECT

public:
    enum class Tab : std::uint8_t { Rules, Things, Logic };

    /// Opponents are offered only if the game is given.
    SidePane(RulesDocument& document, LevelCursor& cursor, const GameDefinition* game = nullptr);

    /// Takes ownership of the widget. A tab is hidden until it has one.
    void setPage(Tab tab, QWidget* page);
    RulesPane& rules() const { return *m_rules; }
    TestPlayBar& testPlay() const { return *m_testPlay; }

    /// Goes to the place of the first problem or, if there is none, of the first warning.
    void showFirstProblem();

signals:
    /// That drawing, or the starts, should be shown on the canvas.
    void painterWanted(const quarters::Rule& rule);

private:
    const Problem* firstProblem() const;
    void showProblemLine();
    QString wordsOf(const Problem& problem) const;
    void showRecord(const Rule& list, int index);
    void showTab(Tab tab);
    void followKind();

    RulesDocument& m_document;
    LevelCursor& m_cursor;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    RulesPane* m_rules;
    std::array<QWidget*, 3> m_pageOfTab{};
    QWidget* m_problemLine = new QWidget;
    QLabel* m_problem = withName("firstProblem", makeRemark(TextRole::Problem));
    TestPlayBar* m_testPlay;
};

} // namespace quarters
