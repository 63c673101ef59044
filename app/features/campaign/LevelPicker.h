// A dialog that offers every preset that can be won, of every game.
#pragma once

#include "app/services/Services.h"
#include "app/ui/cards/CardList.h"

#include <QDialog>

namespace quarters {

class LevelPicker : public QDialog {
    Q_OBJECT

public:
    LevelPicker(Services& services, QWidget* parent);

signals:
    void picked(const quarters::GameDefinition& game, const quarters::PresetEntry& entry);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void listPresets();

    Services& m_services;
    CardList* m_list;
    std::vector<PresetEntry> m_offered;
};

} // namespace quarters
