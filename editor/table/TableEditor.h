// A table rule as a small spreadsheet with its plot beside it.
#pragma once

#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/table/PastedTable.h"
#include "editor/table/TablePlot.h"
#include "editor/table/TableView.h"

namespace quarters {

class TableEditor : public QWidget {
    Q_OBJECT

public:
    /// The editor is a few rows high in the form, and as large as the playfield in its tab.
    enum class Room : std::uint8_t { Form, PlayArea };

    TableEditor(RulesDocument& document, const Rule& rule, Room room);

signals:
    /// The pointer or the keyboard has come to this column.
    void columnVisited(const quarters::Rule& column);

protected:
    void enterEvent(QEnterEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { placePlot(); }

private:
    void placePlot();
    QLayout* createTools();
    const Table& table() const { return m_document.value<Table>(m_rule); }
    int rowCount() const { return static_cast<int>(table().size()); }
    /// The block around what is selected; null if nothing is.
    QRect selection() const;
    void select(const QRect& block);
    void refresh();

    void copyRow(int row);
    void removeRows();
    void moveRows(int direction);
    void copy();
    Paste clipboardPaste() const;
    std::optional<std::size_t> askMeaning(const std::string& line, const std::vector<std::string>& meanings);
    void paste();

    RulesDocument& m_document;
    const Rule& m_rule;
    Room m_room;
    TableView* m_view = new TableView(m_document, m_rule, this);
    TablePlot* m_plot = new TablePlot(m_document, m_rule);
    QBoxLayout* m_body
        = makeRow({{m_view, m_room == Room::Form ? 3 : 2}, {m_plot, m_room == Room::Form ? 2 : 3}});
    QLabel* m_pasteRemark = withName("pasteRemark", makeRemark(TextRole::Problem));
    QAction* m_add = nullptr;
    QAction* m_duplicate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_up = nullptr;
    QAction* m_down = nullptr;
};

} // namespace quarters
