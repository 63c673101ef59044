// The fields for what a preset says beside its rules: the hint, the author, the description and the
// opponents.
#pragma once

#include "editor/document/RulesDocument.h"
#include "gamecore/game/GameDefinition.h"

#include <QWidget>

class QGridLayout;

namespace quarters {

class NotesForm : public QWidget {
    Q_OBJECT

public:
    /// Without a game, it offers no opponents.
    NotesForm(RulesDocument& document, const GameDefinition* game);

private:
    void addOpponents(const GameDefinition& game);
    void addField(const QString& name, const QString& caption, const QString& purpose, QString Notes::* note);

    RulesDocument& m_document;
    QGridLayout* m_grid;
};

} // namespace quarters
