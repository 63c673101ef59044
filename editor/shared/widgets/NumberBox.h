// A spin box for a rule's scaled number. It takes a decimal point or a comma in any language.
#pragma once

#include "gamecore/rules/Rule.h"

#include <QSpinBox>

#include <optional>

namespace quarters {

class NumberBox : public QSpinBox {
    Q_OBJECT

public:
    explicit NumberBox(const Rule& rule, QWidget* parent = nullptr);

    /// The size is the same for every rule, so that the fields of a form line up.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    QString textFromValue(int value) const override;
    int valueFromText(const QString& text) const override;
    QValidator::State validate(QString& text, int& position) const override;
    void fixup(QString& text) const override;

private:
    QString withoutUnit(const QString& text) const;
    std::optional<int> read(const QString& text) const;

    const Rule& m_rule;
};

/// Writes a number in the local style, without trailing zeros or group separators.
QString typedNumber(const Rule& rule, int scaled);

/// The rule's help, followed by its range if it is a number.
QString helpOf(const Rule& rule);

} // namespace quarters
