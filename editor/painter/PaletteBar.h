// What the brush can be, as the rules declare it: each symbol, and a start for each heading. The digits
// choose among them.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/painter/DrawingEditor.h"

#include <QComboBox>
#include <QToolButton>

namespace quarters {

class PaletteBar : public QWidget {
    Q_OBJECT

public:
    /// Its keys work while the focus is inside the owner.
    PaletteBar(DrawingEditor& editor, const GameArt& art, QWidget* owner);

    /// The name of the swatch that is chosen.
    QString brushName() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Swatch {
        QAction* action = nullptr;
        const Symbol* symbol = nullptr; ///< Null for a start.
        std::optional<Direction> heading;
    };

    void addSwatch(Swatch swatch, const QString& name, const QString& title);
    void addLetters();
    Brush brushOf(const Swatch& swatch) const;
    void showBrush();
    void drawIcons();

    DrawingEditor& m_editor;
    const GameArt& m_art;
    QWidget* m_owner;
    std::vector<Swatch> m_swatches;
    QComboBox* m_letters = nullptr;
};

} // namespace quarters
