// What the brush can be, each with its picture and its name: the game's own objects, the start, and the
// designer's kinds. The digits choose among the first nine.
#pragma once

#include "editor/art/GameArt.h"
#include "editor/painter/DrawingEditor.h"
#include "editor/shared/widgets/PictureList.h"

#include <QComboBox>

namespace quarters {

class BrushList : public QWidget {
    Q_OBJECT

public:
    /// Its keys work while the focus is inside the owner.
    BrushList(DrawingEditor& editor, const GameArt& art, QWidget* owner);

    /// The name of the row that is chosen.
    QString brushName() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    /// A row with neither a symbol nor a kind is the start.
    struct Row {
        const Symbol* symbol = nullptr;
        std::string kind;
        ThingLook look;

        friend bool operator==(const Row&, const Row&) = default;
    };

    QComboBox* makeChoice(const QString& name, const QString& title, const QStringList& items);
    std::vector<Row> wantedRows() const;
    void fill();
    QString nameOf(const Row& row) const;
    QImage pictureOf(const Row& row) const;
    Brush brushOf(const Row& row) const;
    bool holds(const Row& row, const Brush& brush) const;
    void choose(int row);
    void refresh();

    DrawingEditor& m_editor;
    const GameArt& m_art;
    std::vector<Row> m_rows;
    PictureList* m_list;
    QComboBox* m_letters = nullptr;
    QComboBox* m_headings = nullptr;
};

} // namespace quarters
