#include "editor/form/RuleInputs.h"

#include "editor/document/AfterEdits.h"
#include "editor/document/FilledCells.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "editor/table/TableEditor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QStyle>

#include <algorithm>

namespace quarters {

namespace {

using Step = RulesDocument::Step;

/// Shows the document now and after each change, without that counting as an edit.
void follow(RulesDocument& document, QWidget* input, const std::function<void()>& show)
{
    const auto quietly = [input, show] {
        const QSignalBlocker blocker(input);
        show();
    };
    QObject::connect(&document, &RulesDocument::changed, input, quietly);
    quietly();
}

QWidget* numberInput(RulesDocument& document, const Rule& rule)
{
    auto* box = new NumberBox(rule);
    follow(document, box, [&, box] {
        const int value = document.value<int>(rule);
        const QString unit = u' ' + translated(rule.decimals == 0 ? rule.unit.count(value) : rule.unit);
        // Setting an unchanged value or suffix would overwrite what is being typed.
        if (box->value() != value)
            box->setValue(value);
        if (!rule.unit.isEmpty() && box->suffix() != unit)
            box->setSuffix(unit);
    });
    QObject::connect(box, &QSpinBox::valueChanged, &document,
                     [&](int value) { document.set(rule, value, Step::Gesture); });
    QObject::connect(box, &QSpinBox::editingFinished, &document, &RulesDocument::endGesture);
    return box;
}

QWidget* toggleInput(RulesDocument& document, const Rule& rule)
{
    auto* box = new QCheckBox;
    follow(document, box, [&, box] { box->setChecked(document.value<bool>(rule)); });
    QObject::connect(box, &QCheckBox::toggled, &document, [&](bool on) { document.set(rule, on); });
    return box;
}

QWidget* choiceInput(RulesDocument& document, const Rule& rule)
{
    auto* box = new QComboBox;
    for (const Choice& choice : rule.choices)
        box->addItem(translated(choice.label), QString::fromStdString(choice.key));
    makeFormInput(box);
    follow(document, box, [&, box] {
        box->setCurrentIndex(box->findData(QString::fromStdString(document.value<std::string>(rule))));
    });
    QObject::connect(box, &QComboBox::currentIndexChanged, &document,
                     [&](int index) { document.set(rule, rule.choices.at(index).key); });
    return box;
}

QWidget* lettersInput(RulesDocument& document, const Rule& rule)
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(QString::fromStdString(rule.alphabet));
    makeFormInput(edit);
    follow(document, edit, [&, edit] {
        const QString letters = QString::fromStdString(document.value<std::string>(rule));
        if (const int position = edit->cursorPosition(); edit->text() != letters) {
            edit->setText(letters);
            edit->setCursorPosition(position);
        }
    });
    QObject::connect(edit, &QLineEdit::textEdited, &document, [&](const QString& text) {
        document.set(rule, text.toUpper().remove(u' ').toStdString(), Step::Gesture);
    });
    QObject::connect(edit, &QLineEdit::editingFinished, &document, &RulesDocument::endGesture);
    return edit;
}

NumberList numbersTyped(const QString& text)
{
    static const QRegularExpression digits(QStringLiteral("[0-9]+"));
    NumberList numbers;
    for (const QRegularExpressionMatch& match : digits.globalMatch(text))
        numbers.push_back(match.captured().toInt());
    return numbers;
}

QWidget* numbersInput(RulesDocument& document, const Rule& rule)
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(translated(rule.minimumMeans));
    edit->setValidator(new QRegularExpressionValidator(
        QRegularExpression(QStringLiteral("[, ]*([0-9]{1,8}([, ]+|$))*")), edit));
    makeFormInput(edit);
    follow(document, edit, [&, edit] {
        // What is being typed keeps its own commas and spaces.
        if (const auto& numbers = document.value<NumberList>(rule); numbersTyped(edit->text()) != numbers)
            edit->setText(numbers.empty() ? QString() : translated(rule.valueText(numbers)));
    });
    QObject::connect(edit, &QLineEdit::textEdited, &document,
                     [&](const QString& text) { document.set(rule, numbersTyped(text), Step::Gesture); });
    QObject::connect(edit, &QLineEdit::editingFinished, &document, &RulesDocument::endGesture);
    return edit;
}

/// The picture has the size of the button's icon, and leaves a gap before the button's text.
QPixmap thumbnailOf(const CellGrid& drawing, const QPushButton& button)
{
    const QImage picture
        = pictureOf(drawing, button.palette().placeholderText().color(), button.palette().base().color());
    QPixmap thumbnail(button.iconSize() * button.devicePixelRatio());
    thumbnail.fill(Qt::transparent);
    const QRect room(0, 0, thumbnail.width() * 5 / 6, thumbnail.height());
    const bool shrinks = picture.width() > room.width() || picture.height() > room.height();
    const QImage scaled = picture.scaled(room.size(), Qt::KeepAspectRatio,
                                         shrinks ? Qt::SmoothTransformation : Qt::FastTransformation);
    QPainter(&thumbnail)
        .drawImage(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, scaled.size(), room),
            scaled);
    return thumbnail;
}

QWidget* drawingInput(RulesDocument& document, const Rule& rule)
{
    QPushButton* button
        = makeButton(rule.kind == RuleKind::Grid ? RulesDocument::tr("Paint") : RulesDocument::tr("Place"));
    button->setIconSize(zoomed(QSize(52, 20)));
    const auto redraw
        = [&, button] { button->setIcon(thumbnailOf(drawingOf(rule, document.values()), *button)); };
    redraw();
    afterEdits(document, button, redraw);
    return button;
}

QWidget* inputOfKind(RulesDocument& document, const Rule& rule)
{
    switch (rule.kind) {
    case RuleKind::Number:
        return numberInput(document, rule);
    case RuleKind::Toggle:
        return toggleInput(document, rule);
    case RuleKind::Choice:
        return choiceInput(document, rule);
    case RuleKind::Text:
        return lettersInput(document, rule);
    case RuleKind::Numbers:
        return numbersInput(document, rule);
    case RuleKind::Table:
        return new TableEditor(document, rule, TableEditor::Room::Form);
    default:
        return drawingInput(document, rule);
    }
}

} // namespace

QWidget* createRuleInput(RulesDocument& document, const Rule& rule, QWidget* parent)
{
    QWidget* input = withName(QString::fromStdString(rule.key), inputOfKind(document, rule));
    input->setParent(parent);
    input->setAccessibleName(translated(rule.label));
    input->setAccessibleDescription(translated(rule.help));
    return input;
}

} // namespace quarters
