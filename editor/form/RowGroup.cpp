#include "editor/form/RowGroup.h"

#include "editor/form/FoldButton.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <algorithm>

namespace quarters {

namespace {

bool rowHoldsAll(const FormRow& row, const QStringList& searched)
{
    const QString words = searchable(row.words());
    return std::ranges::all_of(searched, [&](const QString& word) { return words.contains(word); });
}

} // namespace

RowGroup::RowGroup(const QString& title, Folding folding)
{
    layOutColumn(this, 3, {});
    if (!title.isEmpty()) {
        m_caption = makeLabel(title, TextRole::Caption);
        m_caption->setContentsMargins(FormRow::markRoom, 6, 0, 1);
        layout()->addWidget(m_caption);
    }
    if (folding == Folding::Folds) {
        m_fold = new FoldButton(title);
        layout()->addWidget(m_fold);
        connect(m_fold, &FoldButton::toggled, this, &RowGroup::toggled);
    }
}

void RowGroup::addRow(FormRow* row, Folding folding)
{
    if (folding == Folding::StaysOpen)
        m_rowsThatStay.insert(row);
    m_rows.push_back(row);
    layout()->addWidget(row);
}

void RowGroup::setSummary(QWidget* summary)
{
    m_summary = summary;
    layout()->addWidget(summary);
}

void RowGroup::open()
{
    if (m_fold != nullptr)
        m_fold->setChecked(true);
}

void RowGroup::arrange(const QStringList& searched)
{
    const bool isFoldable = m_fold != nullptr && searched.isEmpty();
    const bool isFolded = isFoldable && !m_fold->isChecked();
    bool hasRows = false;
    FormRow::Mark mark = FormRow::Mark::None;
    for (FormRow* row : m_rows) {
        // Hiding the field that is being typed in would send the next keys to another rule.
        const bool isWanted = row->input()->hasFocus()
            || (searched.isEmpty() ? row->hasEffect() : rowHoldsAll(*row, searched));
        row->setHidden(!isWanted || (isFolded && !m_rowsThatStay.contains(row)));
        hasRows = hasRows || isWanted;
        mark = isWanted && row->isHidden() ? std::max(mark, row->mark()) : mark;
    }
    if (m_summary != nullptr)
        m_summary->setHidden(!searched.isEmpty());
    if (m_caption != nullptr)
        m_caption->setHidden(isFoldable);
    if (m_fold != nullptr) {
        m_fold->setHidden(!isFoldable);
        m_fold->setMark(mark);
    }
    setHidden(!hasRows && (m_summary == nullptr || !searched.isEmpty()));
}

} // namespace quarters
