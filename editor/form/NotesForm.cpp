#include "editor/form/NotesForm.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace quarters {

NotesForm::NotesForm(RulesDocument& document, const GameDefinition* game)
    : m_document(document)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(12, 0, 4, 0);
    m_grid->setVerticalSpacing(3);
    if (game != nullptr)
        addOpponents(*game);
    addField("goalWords", tr("Goal"), tr("In your own words"), &Notes::goal);
    addField("hint", tr("Hint"), tr("Shown during play"), &Notes::hint);
    addField("author", tr("Author"), {}, &Notes::author);
    addField("description", tr("Description"), tr("Shown in the lobby"), &Notes::description);
}

void NotesForm::addOpponents(const GameDefinition& game)
{
    auto* box = withName("opponents", new QComboBox);
    QLabel* label = makeLabel(tr("Opponent"));
    box->setAccessibleName(label->text());
    box->addItem(tr("The player's choice"));
    for (const PlayerKind& kind : game.players)
        box->addItem(translated(kind.label), QString::fromStdString(kind.key));
    makeFormInput(box);
    label->setBuddy(box);
    m_grid->addWidget(label, 0, 0);
    m_grid->addWidget(box, 0, 1);

    const auto refresh = [this, &game, label, box] {
        box->setCurrentIndex(std::max(0, box->findData(m_document.notes().opponents.section(u' ', 0, 0))));
        // In a crew the choice is not offered, but one that was made earlier can still be taken back.
        const MatchFormat format = game.format(m_document.values());
        box->setVisible(format.hasRivals() || !m_document.notes().opponentsFor(format.seats).empty());
        label->setVisible(!box->isHidden());
    };
    connect(&m_document, &RulesDocument::changed, box, refresh);
    connect(box, &QComboBox::activated, this,
            [this, box] { m_document.setNote(&Notes::opponents, box->currentData().toString()); });
    refresh();
}

void NotesForm::addField(const QString& name, const QString& caption, const QString& purpose,
                         QString Notes::* note)
{
    auto* field = withName(name, new QLineEdit);
    field->setAccessibleName(caption);
    field->setPlaceholderText(purpose);
    field->setTextMargins(6, 0, 6, 0);
    makeFormInput(field);
    QLabel* label = makeLabel(caption);
    label->setBuddy(field);
    const int row = m_grid->count() / 2;
    m_grid->addWidget(label, row, 0);
    m_grid->addWidget(field, row, 1);

    const auto refresh = [this, field, note] {
        const QString& text = m_document.notes().*note;
        if (field->text() != text) {
            field->setText(text);
            field->setCursorPosition(0);
        }
        field->setToolTip(text.isEmpty() ? QString() : QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped()));
    };
    connect(&m_document, &RulesDocument::changed, field, refresh);
    connect(field, &QLineEdit::textEdited, this, [this, note](const QString& text) {
        m_document.setNote(note, text, RulesDocument::Step::Gesture);
    });
    connect(field, &QLineEdit::editingFinished, &m_document, &RulesDocument::endGesture);
    refresh();
}

} // namespace quarters
