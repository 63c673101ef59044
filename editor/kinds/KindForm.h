// The fields of the chosen kind, made from their declarations. Those that mean nothing for it are hidden.
#pragma once

#include "editor/kinds/ChosenKind.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace quarters {

class NumberBox;

class KindForm : public QWidget {
    Q_OBJECT

public:
    explicit KindForm(ChosenKind& kind);

private:
    QWidget* createInput(const Rule& field);
    void refresh();
    void showNumber(const Rule& field, NumberBox& box) const;
    void showChoices(const Rule& field, QComboBox& box) const;
    bool hasMeaning(const Rule& field) const;
    bool isPuzzle() const;
    const logic::Vocabulary& vocabulary() const { return *m_kind.document().board()->vocabulary; }

    ChosenKind& m_kind;
    QFormLayout* m_layout;
    std::vector<std::pair<const Rule*, QWidget*>> m_inputs;
    bool m_showsPuzzle = false;
};

} // namespace quarters
