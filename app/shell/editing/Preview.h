// The playfield as the edited rules would start it, where the computer can also play them.
#pragma once

#include "app/play/Demo.h"
#include "editor/RulesDocument.h"

#include <QWidget>

class QLabel;

namespace quarters {

class Preview : public QWidget {
    Q_OBJECT

public:
    Preview(const Look& look, const GameDefinition& game, RulesDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const GameDefinition& m_game;
    RulesDocument& m_document;
    Playfield* m_playfield;
    Demo* m_demo;
    QLabel* m_notice;
};

} // namespace quarters
