#include "editor/kinds/KindForm.h"

#include "editor/document/Names.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/NumberBox.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/logic/Fields.h"

#include <QComboBox>
#include <QFormLayout>

namespace quarters {

namespace {

/// The card has controls of its own for the name and the look, and nobody needs to see a symbol.
bool belongsInKindForm(const Rule& field)
{
    const bool namesAnotherKind = field.nameOf == NameOf::Kind && field.ifAbsent == IfAbsent::MeansNone;
    return !field.isOnlyLook && (field.kind != RuleKind::Words || namesAnotherKind);
}

} // namespace

KindForm::KindForm(ChosenKind& kind) : m_kind(kind), m_layout(new QFormLayout(this))
{
    m_layout->setContentsMargins({});
    m_layout->setVerticalSpacing(zoomed(4));
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (const Rule& field : listOf(kind.document().schema(), NameOf::Kind)->columns) {
        if (!belongsInKindForm(field))
            continue;
        QWidget* input = withName(QString::fromStdString("kind." + field.key), createInput(field));
        input->setAccessibleName(translated(field.label));
        input->setAccessibleDescription(translated(field.help));
        input->setToolTip(QStringLiteral("<p>%1</p>").arg(helpOf(field).toHtmlEscaped()));
        input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_layout->addRow(translated(field.label), input);
        m_inputs.emplace_back(&field, input);
    }
    connect(&kind, &ChosenKind::changed, this, &KindForm::refresh);
    connect(&kind.document(), &RulesDocument::changed, this, [this] {
        if (isPuzzle() != m_showsPuzzle)
            refresh();
    });
    refresh();
}

QWidget* KindForm::createInput(const Rule& field)
{
    if (field.kind == RuleKind::Number) {
        auto* box = new NumberBox(field);
        connect(box, &QSpinBox::valueChanged, this,
                [this, &field](int value) { m_kind.set(field, value, ChosenKind::Step::Gesture); });
        connect(box, &QSpinBox::editingFinished, &m_kind.document(), &RulesDocument::endGesture);
        return box;
    }
    auto* box = new QComboBox;
    makeFormInput(box);
    connect(box, &QComboBox::currentIndexChanged, this, [this, &field, box] {
        const std::string key = box->currentData().toString().toStdString();
        m_kind.set(field, key.empty() ? std::nullopt : std::optional<RuleValue>(key));
    });
    return box;
}

void KindForm::refresh()
{
    m_showsPuzzle = isPuzzle();
    for (const auto& [field, input] : m_inputs) {
        const QSignalBlocker quietly(input);
        if (auto* number = qobject_cast<NumberBox*>(input))
            showNumber(*field, *number);
        else
            showChoices(*field, *static_cast<QComboBox*>(input));
        // Hiding the field that is being typed in would send the next keys to another.
        m_layout->setRowVisible(input, hasMeaning(*field) || input->hasFocus());
    }
}

void KindForm::showNumber(const Rule& field, NumberBox& box) const
{
    const int value = std::get<int>(m_kind.valueOf(field));
    Text unit = field.decimals == 0 ? field.unit.count(value) : field.unit;
    if (m_showsPuzzle && field.key == "speed")
        unit = phrase("Kinds", "cells/move");
    else if (m_showsPuzzle && field.unit == logic::secondsField({}).unit)
        unit = vocabulary().puzzleUnit;
    // Setting an unchanged value or suffix would overwrite what is being typed.
    if (box.value() != value)
        box.setValue(value);
    if (const QString suffix = u' ' + translated(unit); !unit.isEmpty() && box.suffix() != suffix)
        box.setSuffix(suffix);
}

void KindForm::showChoices(const Rule& field, QComboBox& box) const
{
    const auto current = valueOr<std::string>(m_kind.record(), field.key, {});
    const auto offer = [&box](const QString& label, const std::string& key) {
        box.addItem(label, QString::fromStdString(key));
    };
    box.clear();
    if (field.nameOf == NameOf::Kind && (field.key != "along" || current.empty()))
        offer(tr("Nothing"), {});
    for (const Choice& choice : field.choices) {
        if (choice.key == current || !vocabulary().ignores(field.key + '=' + choice.key))
            offer(translated(choice.label), choice.key);
    }
    if (field.nameOf == NameOf::Kind) {
        for (const std::string& name :
             ownNames(m_kind.document().schema(), m_kind.document().values(), NameOf::Kind))
            offer(QString::fromStdString(name).simplified(), name);
    }
    const bool showsDefault = current.empty() && field.kind == RuleKind::Choice;
    box.setCurrentIndex(box.findData(
        QString::fromStdString(showsDefault ? std::get<std::string>(field.defaultValue) : current)));
}

bool KindForm::hasMeaning(const Rule& field) const
{
    using enum logic::Motion;
    // A field that the game ignores gets a warning if it is set, so it must be in sight to be mended.
    if (vocabulary().ignores(field.key))
        return m_kind.record().fields.contains(field.key) && m_kind.valueOf(field) != field.defaultValue;
    const logic::Kind& kind = m_kind.compiled();
    if (field.key == "along")
        return kind.motion == Track || m_kind.record().fields.contains(field.key);
    if (field.key == "heading")
        return kind.motion == Drift || kind.motion == Bounce || kind.motion == Track;
    if (field.key == "speed")
        return kind.motion != Still && kind.motion != March;
    if (field.key == "points" || field.key == "leaves")
        return kind.touch == logic::Touch::Collect || kind.hits > 0;
    return true;
}

bool KindForm::isPuzzle() const
{
    const std::string& toggle = vocabulary().puzzleRule;
    return !toggle.empty() && std::get<bool>(m_kind.document().values().at(toggle));
}

} // namespace quarters
