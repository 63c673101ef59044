// The button that starts a test play, and the choice of where it starts.
#pragma once

#include "editor/form/TestStart.h"

#include <QComboBox>
#include <QPushButton>

namespace quarters {

class TestPlayBar : public QWidget {
    Q_OBJECT

public:
    TestPlayBar(const RulesDocument& document, const LevelCursor& cursor);

    /// The start that is chosen, or the beginning if the level no longer has that.
    TestStart start() const;
    /// The document's rules, changed so that play begins at the chosen start.
    RuleValues rules() const;

    static QKeySequence playKey() { return Qt::Key_F5; }
    static QKeySequence playFromCursorKey() { return Qt::SHIFT | Qt::Key_F5; }

signals:
    void startChosen();
    void playWanted(const quarters::TestStart& start);

private:
    void listStarts();
    QString titleOf(const TestStart& start) const;

    const RulesDocument& m_document;
    const LevelCursor& m_cursor;
    QPushButton* m_play;
    QComboBox* m_from;
    std::vector<TestStart> m_listed;
};

} // namespace quarters
