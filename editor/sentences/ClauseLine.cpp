#include "editor/sentences/ClauseLine.h"

#include "editor/sentences/SentencePieces.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FlowLayout.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QMenu>

namespace quarters {

ClauseLine::ClauseLine(ClauseEditor& editor, logic::Part part, int index)
    : m_editor(editor)
    , m_place{0, part, index}
{
    setObjectName(QString::fromStdString(logic::keyOf(part) + std::to_string(index)));
    m_word->setObjectName("word");
    m_word->setToolTip(translated(phrase("Sentences", "Choose another word")));
    connect(m_word, &QAbstractButton::clicked, this, [this] { m_editor.chooseWord(m_place); });
    new FlowLayout(m_phrase, 4);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(zoomed(6));
    row->addWidget(m_word, 0, Qt::AlignTop);
    row->addWidget(m_phrase, 1);
    if (part != logic::Part::When)
        row->addWidget(createMenuButton(), 0, Qt::AlignTop);
}

QWidget* ClauseLine::createMenuButton()
{
    m_actions.emplace(*this, [this](ListEdit wanted) { edit(wanted); });
    m_off = withName("off", new QAction(translated(phrase("Logic", "Switched off")), this));
    m_off->setCheckable(true);
    connect(m_off, &QAction::triggered, this, &ClauseLine::switchOff);

    QToolButton* button = makeToolButton(this, "more", Glyph::More,
                                         translated(phrase("Sentences", "Move, duplicate or delete")));
    connect(button, &QToolButton::triggered, this, [this, button] {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->addAction(m_off);
        menu->addActions(m_actions->all());
        popUpUnder(*button, *menu);
    });
    return button;
}

void ClauseLine::showClauseOf(int sentence)
{
    const RulesDocument& document = m_editor.document();
    m_place.sentence = sentence;
    const Records& clauses = logic::clausesOf(document.records("logic")[sentence], m_place.part);
    const Record& clause = clauses[m_place.index];
    if (m_actions) {
        m_actions->offerFor(m_place.index, static_cast<int>(clauses.size()), logic::maxClauses);
        m_off->setChecked(logic::isOff(clause));
    }
    if (const logic::Wording wording = wordingOf(document); m_shown != std::pair(wording, clause)) {
        m_shown = {wording, clause};
        fillPhrase(wording, clause);
    }
}

void ClauseLine::fillPhrase(const logic::Wording& wording, const Record& clause)
{
    std::optional<std::string> focused;
    for (const auto& [field, button] : std::exchange(m_blanks, {})) {
        if (window()->focusWidget() == button) {
            focused = field;
            m_word->setFocus();
        }
    }
    // A click on one of these may be what has changed the clause, so they go only later.
    while (const std::unique_ptr<QLayoutItem> item{m_phrase->layout()->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    const auto add = [this](QWidget* widget) {
        m_phrase->layout()->addWidget(widget);
        widget->show();
    };

    logic::Phrasing phrasing = wording.clause(m_place.part, clause);
    if (m_place.part == logic::Part::If) {
        //: %1 is a condition, such as "there is no key".
        const Text frames = phrase("Sentences", "if %1").arg(phrasing.frame);
        phrasing.frame = literal(translated(frames)); // The placeholder of the inner frame is still open.
    }
    for (const auto& [text, blank] : piecesOf(phrasing)) {
        if (!blank) {
            for (const QString& word : text.split(u' ', Qt::SkipEmptyParts))
                add(makeLabel(word, logic::isOff(clause) ? TextRole::Muted : TextRole::Body));
            continue;
        }
        auto* button = new WordButton(text, pictureOfKind(m_editor.art(), m_editor.document(), blank->kind));
        button->setObjectName(blank->field.empty() ? "form" : blank->field.c_str());
        button->setAccessibleName(text);
        button->setAccessibleDescription(translated(phrasing.text()));
        connect(button, &QAbstractButton::clicked, this,
                [this, field = blank->field] { m_editor.fillBlank(m_place, field); });
        m_blanks[blank->field] = button;
        add(button);
    }
    m_word->setPicture(
        pictureOfWord(m_editor.art(), m_place.part, wordKeyOf(wording.wordsOf(m_place.part), clause)));
    m_word->setAccessibleName(translated(phrasing.text()));
    if (focused)
        buttonOf(focused).setFocus();
    m_phrase->layout()->activate();
    layout()->activate();
}

QWidget& ClauseLine::buttonOf(const std::optional<std::string>& field) const
{
    return field && m_blanks.contains(*field) ? *m_blanks.at(*field) : *m_word;
}

void ClauseLine::edit(ListEdit edit)
{
    const int next = editClauses(m_editor.document(), edit, m_place);
    m_editor.goTo({m_place.sentence, m_place.part, std::max(0, next)});
}

void ClauseLine::switchOff(bool isOff)
{
    Record clause = *clauseAt(m_editor.document(), m_place);
    setToggle(clause, "off", isOff);
    putClause(m_editor.document(), m_place, clause);
}

} // namespace quarters
