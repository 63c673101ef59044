// The level's layers, in which one is chosen to paint in, with the commands that change the list.
#pragma once

#include "editor/painter/DrawingEditor.h"

#include <QCheckBox>
#include <QListWidget>
#include <QMenu>

namespace quarters {

class LayerList : public QWidget {
    Q_OBJECT

public:
    explicit LayerList(DrawingEditor& editor);

private:
    struct Row {
        std::string name;
        bool isHidden = false;
        bool isLater = false;
        std::vector<int> waves;

        friend bool operator==(const Row&, const Row&) = default;
    };

    QMenu* createMenu();
    std::vector<Row> wantedRows() const;
    void fill();
    void refresh();
    /// The place of the current layer among the level's; -1 for the whole level.
    int currentIndex() const { return m_list->currentRow() - 1; }

    void add();
    void followItem(const QListWidgetItem& item);
    void rename(const std::string& name, const std::string& newName);
    void setLater(bool isLater);
    void moveBy(int places);
    void askToDelete();

    DrawingEditor& m_editor;
    RulesDocument& m_document = m_editor.document();
    LevelCursor& m_cursor = m_editor.cursor();
    std::vector<Row> m_rows;
    QListWidget* m_list = new QListWidget;
    QCheckBox* m_later = new QCheckBox;
    QAction* m_add = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
    QList<QAction*> m_forOneLayer; ///< These do nothing for the whole level.
};

} // namespace quarters
