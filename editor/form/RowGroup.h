// Rows of the form under one title. It decides which of them show.
#pragma once

#include "editor/form/FormRow.h"

#include <set>
#include <vector>

namespace quarters {

class FoldButton;

class RowGroup : public QWidget {
    Q_OBJECT

public:
    enum class Folding : std::uint8_t { Folds, StaysOpen };

    /// The title may be empty if the group stays open. One that folds begins folded.
    RowGroup(const QString& title, Folding folding);

    void addRow(FormRow* row, Folding folding = Folding::Folds);
    /// Adds a widget that shows even while the group is folded, but not among the results of a search.
    void setSummary(QWidget* summary);
    const std::vector<FormRow*>& rows() const { return m_rows; }

    void open();
    /// Shows the rows that hold all these words, whatever their effect. With no words it shows the rows that
    /// have an effect, unless it is folded.
    void arrange(const QStringList& searched);

signals:
    /// The user has opened or folded the group.
    void toggled(bool isOpen);

private:
    FoldButton* m_fold = nullptr;
    QWidget* m_caption = nullptr; ///< It takes the place of the button wherever nothing can be folded.
    QWidget* m_summary = nullptr;
    std::vector<FormRow*> m_rows;
    std::set<FormRow*> m_rowsThatStay;
};

} // namespace quarters
