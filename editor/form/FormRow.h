// One line of the form, which edits a rule or a note.
#pragma once

#include <QWidget>

namespace quarters {

class FormRow : public QWidget {
    Q_OBJECT

public:
    /// What a folded group must tell of a row that it hides. The later ones matter more.
    enum class Mark : std::uint8_t { None, Changed, Warning, Problem };

    /// The margin on the left, in which a dot marks a change.
    static constexpr int markRoom = 12;

    /// The margin on the right, which holds the button that resets a rule.
    static constexpr int resetRoom = 22;
    static constexpr int inputWidthInDigits = 18;

    using QWidget::QWidget;

    virtual QWidget* input() const = 0;
    virtual Mark mark() const = 0;
    virtual bool hasEffect() const = 0;
    /// All that the row says in the user's language, for a search.
    virtual QString words() const = 0;

    /// Paints the dot that marks a change, at that height in the widget's margin.
    static void paintChangeMark(QWidget& widget, double y);
};

} // namespace quarters
