// All about the chosen kind: its live picture, its name, its look and its fields.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/kinds/ChosenKind.h"

class QLabel;
class QLineEdit;

namespace quarters {

class KindCard : public QWidget {
    Q_OBJECT

public:
    KindCard(ChosenKind& kind, const GameArt& art);

    /// Selects the name, so that typing replaces it.
    void editName();

private:
    void showName();
    void showRemarks();
    void openGallery();
    void openPixelEditor();

    ChosenKind& m_kind;
    const GameArt& m_art;
    QLineEdit* m_name;
    QLabel* m_remarks;
    Text m_whyNotRenamed;
};

} // namespace quarters
