// A table rule as a small spreadsheet with its plot beside it.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/widgets/Icons.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTableView;

namespace quarters {

class TablePlot;

class TableEditor : public QWidget {
    Q_OBJECT

public:
    /// A few rows high in the form, or as large as the playfield.
    enum class Room : std::uint8_t { Form, PlayArea };

    TableEditor(RulesDocument& document, const Rule& rule, Room room, QWidget* parent = nullptr);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void placePlot();
    QLayout* createTools();
    const Table& table() const { return m_document.value<Table>(m_rule); }
    /// The block around what is selected; null if nothing is.
    QRect selection() const;
    void select(const QRect& block);
    void refresh();

    void copyRow(int row);
    void removeRows();
    void moveRows(int direction);
    void copy();
    void paste();

    RulesDocument& m_document;
    const Rule& m_rule;
    Room m_room;
    QBoxLayout* m_body;
    QTableView* m_view;
    TablePlot* m_plot;
    QLabel* m_refusal;
    std::vector<std::pair<QAction*, std::function<bool()>>> m_conditions; ///< When each tool applies.
};

} // namespace quarters
