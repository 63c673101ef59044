// The playfield as a test play would start it, where the computer can also play.
#pragma once

#include "app/ui/play/Demo.h"
#include "editor/art/Trace.h"
#include "editor/form/TestPlayBar.h"

namespace quarters {

class Preview : public QWidget {
    Q_OBJECT

public:
    Preview(const Look& look, const GameDefinition& game, const RulesDocument& document,
            const TestPlayBar& testPlay, const GameArt& art);

    /// Shows the path of the last test play, until the rules change or the computer plays. Null hides it.
    void showTrace(std::shared_ptr<const Trace> trace);

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh();

    const GameDefinition& m_game;
    const RulesDocument& m_document;
    const TestPlayBar& m_testPlay;
    Playfield* m_playfield;
    Demo* m_demo = new Demo(*m_playfield);
    QLabel* m_notice = makeRemark(TextRole::Problem);
    std::shared_ptr<const Trace> m_trace;
};

} // namespace quarters
