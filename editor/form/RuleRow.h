// One rule in the form: its label and control, a mark and a reset where it has changed, and its
// problems underneath.
#pragma once

#include "editor/document/RulesDocument.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace quarters {

class RuleRow : public QWidget {
    Q_OBJECT

public:
    RuleRow(RulesDocument& document, const Rule& rule, QWidget* parent = nullptr);

    const Rule& rule() const { return m_rule; }
    QWidget* input() const { return m_input; }

signals:
    void hovered();

protected:
    void enterEvent(QEnterEvent* /*event*/) override { emit hovered(); }
    void paintEvent(QPaintEvent* event) override;

private:
    QToolButton* createLink();
    void refresh();

    RulesDocument& m_document;
    const Rule& m_rule;
    QLabel* m_label;
    QWidget* m_input;
    QToolButton* m_reset;
    QLabel* m_problems;
};

} // namespace quarters
