// One rule in the form: its label and control, a mark and a reset where it has changed, and its
// problems and warnings underneath. A rule that has no effect is greyed, with the reason.
#pragma once

#include "editor/document/RulesDocument.h"
#include "editor/form/FormRow.h"

#include <QKeySequence>

class QLabel;
class QToolButton;

namespace quarters {

class RuleRow : public FormRow {
    Q_OBJECT

public:
    RuleRow(RulesDocument& document, const Rule& rule, QWidget* parent = nullptr);

    const Rule& rule() const { return m_rule; }
    QWidget* input() const override { return m_input; }
    Mark mark() const override;
    bool hasEffect() const override { return whyUnused().isEmpty(); }
    QString words() const override;
    /// While the rule is being edited in a tab, the row says so in place of its control.
    void setShownInTab(bool isInTab);

    /// The small buttons have keys in place of tab stops, so that Tab goes from value to value.
    static QKeySequence resetKey() { return Qt::CTRL | Qt::Key_R; }
    static QKeySequence linkKey() { return Qt::CTRL | Qt::Key_K; }

signals:
    void hovered();
    void typedInto();

protected:
    void enterEvent(QEnterEvent* /*event*/) override { emit hovered(); }
    bool eventFilter(QObject* input, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* createLink();
    Text whyUnused() const;
    void refresh();
    void refreshUse();

    RulesDocument& m_document;
    const Rule& m_rule;
    QLabel* m_label;
    QWidget* m_input;
    QToolButton* m_reset;
    QLabel* m_problems;
    QLabel* m_warnings;
    QLabel* m_unused;
    QLabel* m_inTab;
    bool m_isInTab = false;
};

} // namespace quarters
