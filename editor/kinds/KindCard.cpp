#include "editor/kinds/KindCard.h"

#include "editor/document/Names.h"
#include "editor/kinds/ColorChooser.h"
#include "editor/kinds/KindForm.h"
#include "editor/kinds/LivePicture.h"
#include "editor/kinds/LookDialogs.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QLineEdit>

namespace quarters {

KindCard::KindCard(ChosenKind& kind, const GameArt& art)
    : m_kind(kind)
    , m_art(art)
    , m_name(withName("kind.name", new QLineEdit))
    , m_remarks(withName("kind.remarks", makeRemark(TextRole::Problem)))
{
    m_name->setAccessibleName(translated(kind.field("name").label));
    m_name->setFont(scaledFont(m_name->font(), 1.1, QFont::Bold));
    makeFormInput(m_name);
    QPushButton* gallery = withName("choosePicture", makeButton(tr("Picture…")));
    QPushButton* draw = withName("drawPicture", makeButton(tr("Draw…")));
    for (QPushButton* button : {gallery, draw})
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(button->text() + u'm'));

    auto* beside = new QWidget;
    QBoxLayout* buttons = makeRow({gallery, draw});
    layOutColumn(beside, 4, {m_name, buttons});
    layOutColumn(this, 6,
                 {makeRow({new LivePicture(kind, art), {beside, 1}}), m_remarks, new ColorChooser(kind, art),
                  new KindForm(kind), spareRoom});

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_whyNotRenamed = m_kind.rename(text.simplified().toStdString());
        showRemarks();
    });
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_kind.document().endGesture();
        showName();
    });
    connect(gallery, &QPushButton::clicked, this, &KindCard::openGallery);
    connect(draw, &QPushButton::clicked, this, &KindCard::openPixelEditor);
    connect(&kind, &ChosenKind::changed, this, &KindCard::showName);
    connect(&kind.document(), &RulesDocument::changed, this, &KindCard::showRemarks);
    showName();
}

void KindCard::editName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void KindCard::showName()
{
    // Setting an unchanged name would move the cursor, and take away a space that has just been typed.
    if (const QString name = QString::fromStdString(m_kind.compiled().name);
        m_name->text().simplified() != name)
        m_name->setText(name);
    m_whyNotRenamed = {};
    showRemarks();
}

void KindCard::showRemarks()
{
    const RulesDocument& document = m_kind.document();
    const Rule& list = *listOf(document.schema(), NameOf::Kind);
    QStringList lines;
    if (!m_whyNotRenamed.isEmpty())
        lines << translated(m_whyNotRenamed);
    for (const Problems& found : {document.problemsOf(list), document.warningsOf(list)}) {
        for (const Problem& problem : found) {
            if (problem.cell && problem.cell->y == m_kind.index())
                lines << translated(problem.plainMessage());
        }
    }
    m_remarks->setText(lines.join(u'\n'));
    m_remarks->setVisible(!lines.isEmpty());
}

void KindCard::openGallery()
{
    const Rule& field = m_kind.field("look");
    const ThingLook look = m_kind.compiled().look;
    const bool hasOwnColor = m_kind.record().fields.contains("color");
    if (const auto key = choosePicture(this, field, m_art, look.picture,
                                       hasOwnColor ? std::optional(look.color) : std::nullopt))
        m_kind.set(field, *key);
}

void KindCard::openPixelEditor()
{
    const Rule& field = m_kind.field("look");
    const ThingLook look = m_kind.compiled().look;
    if (const auto pixels = drawOwnPicture(this, m_art, look, field.maximum)) {
        // A drawing has no colour of its own, so it is given the one in which it was drawn.
        const Rule& color = m_kind.field("color");
        m_kind.set(color, color.choices[static_cast<std::size_t>(look.color)].key, ChosenKind::Step::Gesture);
        m_kind.set(field, *pixels, ChosenKind::Step::Gesture);
        m_kind.document().endGesture();
    }
}

} // namespace quarters
