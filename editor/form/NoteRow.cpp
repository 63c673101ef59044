#include "editor/form/NoteRow.h"

#include "editor/document/AfterEdits.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

namespace {

std::vector<Choice> opponentChoicesOf(const GameDefinition& game)
{
    std::vector<Choice> choices;
    choices.reserve(game.players.size());
    for (const PlayerKind& kind : game.players)
        choices.push_back({kind.key, kind.label});
    return choices;
}

} // namespace

NoteRow::NoteRow(RulesDocument& document, QString Notes::* note, const QString& caption, QWidget* input)
    : m_document(document)
    , m_note(note)
    , m_label(makeRemark(TextRole::Body, caption))
{
    m_label->setBuddy(input);
    input->setAccessibleName(caption);
    input->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makeFormInput(input);
    layOutColumn(this, 2, {makeRow({{m_label, 1}, {input, 2}})}, {markRoom, 0, 4, 0});
    connect(&document, &RulesDocument::changed, this, [this, shown = Mark::None]() mutable {
        if (std::exchange(shown, mark()) != mark())
            update();
    });
}

void NoteRow::paintEvent(QPaintEvent* /*event*/)
{
    if (mark() == Mark::Changed)
        paintChangeMark(*this, QRectF(m_label->geometry()).center().y());
}

TextNoteRow::TextNoteRow(RulesDocument& document, QString Notes::* note, const QString& name,
                         const QString& caption, const QString& purpose)
    : NoteRow(document, note, caption, withName(name, new QLineEdit))
    , m_field(static_cast<QLineEdit*>(NoteRow::input()))
{
    m_field->setPlaceholderText(purpose);
    m_field->setAccessibleDescription(purpose);
    m_field->setTextMargins(6, 0, 6, 0);
    connect(&document, &RulesDocument::changed, this, &TextNoteRow::refresh);
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_document.setNote(m_note, text, RulesDocument::Step::Gesture);
        emit typed(text);
    });
    connect(m_field, &QLineEdit::editingFinished, &document, &RulesDocument::endGesture);
    refresh();
}

void TextNoteRow::refresh()
{
    const QString& text = m_document.notes().*m_note;
    if (m_field->text() != text) {
        m_field->setText(text);
        m_field->setCursorPosition(0);
    }
    m_field->setToolTip(text.isEmpty() ? QString() : QStringLiteral("<p>%1</p>").arg(text.toHtmlEscaped()));
}

ChoiceNoteRow::ChoiceNoteRow(RulesDocument& document, QString Notes::* note, const QString& name,
                             const QString& caption, const QString& firstChoice,
                             const std::vector<Choice>& choices)
    : NoteRow(document, note, caption, withName(name, new QComboBox))
    , m_box(static_cast<QComboBox*>(NoteRow::input()))
{
    // It stands in line with the controls of the rules.
    m_box->setFixedWidth(fontMetrics().horizontalAdvance(u'0') * inputWidthInDigits);
    layout()->setContentsMargins(zoomed(QMargins(markRoom, 0, resetRoom + 4, 0)));
    m_box->addItem(firstChoice);
    for (const Choice& choice : choices)
        m_box->addItem(translated(choice.label), QString::fromStdString(choice.key));
    m_box->setMaxVisibleItems(m_box->count());
    const auto showChoice = [this] { // The opponents may be several, of which the first is shown.
        m_box->setCurrentIndex(
            std::max(0, m_box->findData((m_document.notes().*m_note).section(u' ', 0, 0))));
    };
    connect(&document, &RulesDocument::changed, this, showChoice);
    connect(m_box, &QComboBox::activated, this,
            [this] { m_document.setNote(m_note, m_box->currentData().toString()); });
    showChoice();
}

QString ChoiceNoteRow::words() const
{
    QStringList words{NoteRow::words()};
    for (int index = 0; index < m_box->count(); ++index)
        words << m_box->itemText(index);
    return words.join(u' ');
}

OpponentRow::OpponentRow(RulesDocument& document, const GameDefinition& game)
    : ChoiceNoteRow(document, &Notes::opponents, "opponents", tr("Opponent"), tr("The player's choice"),
                    opponentChoicesOf(game))
    , m_game(game)
    , m_unused(makeRemark(TextRole::Muted, tr("No effect without rivals.")))
{
    m_unused->setFont(scaledFont(font(), 0.85));
    layout()->addWidget(m_unused);
    afterEdits(document, this, [this] { findEffect(); });
    findEffect();
}

void OpponentRow::findEffect()
{
    if (!m_document.problems().empty())
        return;
    // In a crew the choice is not offered, but one that was made earlier can still be taken back.
    const MatchFormat format = m_game.format(m_document.values());
    input()->setEnabled(format.hasRivals() || !m_document.notes().opponentsFor(format.seats).empty());
    m_unused->setHidden(input()->isEnabled());
    emit effectChanged();
}

} // namespace quarters
