// How to play one game, with the keys and gamepad buttons that are really bound.
#pragma once

#include "app/shell/Shell.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLabel>

namespace quarters {

class HelpPage : public QWidget {
    Q_OBJECT

public:
    explicit HelpPage(Shell& shell);

signals:
    void backRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    Seating seatingIn(const MatchPlan& plan) const;
    void showBindings();

    Shell& m_shell;
    QLabel* m_title;
    QLabel* m_text;
    KeyHints* m_gameKeys = withName("helpKeys", new KeyHints);
    QLabel* m_padCaption = makeLabel(tr("Gamepad"), TextRole::Caption);
    KeyHints* m_padButtons = withName("helpPadButtons", new KeyHints);
};

} // namespace quarters
