// Offers the templates of each game by picture. Choosing one accepts the dialog.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/shared/widgets/PictureList.h"
#include "gamecore/rules/Preset.h"

#include <QDialog>

class QLabel;

namespace quarters {

class NewLevelDialog : public QDialog {
    Q_OBJECT

public:
    NewLevelDialog(QWidget* parent, const GameList& games, const GameDefinition& first, const GameArt& art);

    const GameDefinition& game() const { return *m_game; }
    const Preset& chosen() const { return m_templates.at(m_list->currentRow()); }

private:
    void showTemplatesOf(const GameDefinition& game);
    void describe(int row);

    const GameArt& m_art;
    const GameDefinition* m_game = nullptr;
    std::vector<Preset> m_templates;
    PictureList* m_list;
    QLabel* m_description;
};

} // namespace quarters
