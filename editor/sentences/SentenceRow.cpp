#include "editor/sentences/SentenceRow.h"

#include "editor/sentences/ClauseChoices.h"
#include "editor/sentences/SentencePieces.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Colors.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/logic/Declarations.h"

#include <QKeyEvent>
#include <QPainter>

namespace quarters {

namespace {

/// A long sentence shows only its first actions until it is opened.
std::vector<SentencePiece> shortenedPiecesOf(const logic::Wording& wording, Record sentence)
{
    constexpr int shown = 4;
    const Records& actions = logic::clausesOf(sentence, logic::Part::Do);
    const int more = static_cast<int>(actions.size()) - shown;
    if (more <= 1)
        return piecesOf(wording, sentence);
    sentence.fields[logic::keyOf(logic::Part::Do)] = Records(actions.begin(), actions.begin() + shown);
    std::vector<SentencePiece> pieces = piecesOf(wording, sentence);
    pieces.push_back({u' ' + translated(plural("Sentences", "… and %n more action(s)").count(more))});
    return pieces;
}

} // namespace

SentenceRow::SentenceRow(const RulesDocument& document, const GameArt& art, int sentence)
    : m_document(document)
    , m_art(art)
    , m_sentence(sentence)
{
    setObjectName(QStringLiteral("sentence%1").arg(sentence));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    m_paragraph.setCacheEnabled(true);
}

void SentenceRow::refresh(const logic::Wording& wording, const SentenceRemarks& remarks)
{
    const Record& record = m_document.records("logic")[m_sentence];
    if (m_shown == std::tie(wording, record, remarks))
        return;
    m_shown = {wording, record, remarks};
    compose();
}

void SentenceRow::compose()
{
    const auto& [wording, record, remarks] = *m_shown;
    QTextCharFormat bold;
    bold.setFontWeight(QFont::Bold);
    QTextCharFormat widened;
    widened.setFontLetterSpacingType(QFont::AbsoluteSpacing);
    widened.setFontLetterSpacing(lineHeight() - zoomed(4));

    QString text;
    QString spoken;
    QList<QTextLayout::FormatRange> formats;
    m_pictures.clear();
    for (const auto& [words, blank] : shortenedPiecesOf(wording, record)) {
        if (blank && !blank->kind.empty()) {
            m_pictures.push_back(
                {static_cast<int>(text.size()), pictureOfKind(m_art, m_document, blank->kind)});
            formats.append({m_pictures.back().position, 1, widened});
            text += QChar::Nbsp;
        }
        if (blank && !blank->field.empty())
            formats.append({static_cast<int>(text.size()), static_cast<int>(words.size()), bold});
        text += words;
        spoken += words;
    }
    m_remarksPosition = static_cast<int>(text.size());
    if (!remarks.causes.empty())
        text += remarks.text().prepend(u'\n').replace(u'\n', QChar::LineSeparator);

    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_paragraph.setTextOption(wrapping);
    m_paragraph.setFont(font());
    m_paragraph.setText(text);
    m_paragraph.setFormats(formats);
    m_brokenWidth.reset();
    m_heights.clear();

    const Records& triggers = logic::clausesOf(record, logic::Part::When);
    m_trigger = pictureOfWord(
        m_art, logic::Part::When,
        triggers.empty() ? std::string() : wordKeyOf(wording.wordsOf(logic::Part::When), triggers.front()));
    setAccessibleName(translated(logic::sentenceName().arg(m_sentence + 1)) + QStringLiteral(": ") + spoken);
    setAccessibleDescription(remarks.text());
    updateGeometry();
    update();
}

int SentenceRow::lineHeight() const
{
    return fontMetrics().height() + zoomed(4);
}

QRect SentenceRow::textArea(int width) const
{
    return QRect(0, 0, width, height()).marginsRemoved(zoomed(QMargins(42, 8, 8, 8)));
}

int SentenceRow::breakLines(int width) const
{
    if (std::exchange(m_brokenWidth, width) != width) {
        m_paragraph.beginLayout();
        for (QTextLine line = m_paragraph.createLine(); line.isValid(); line = m_paragraph.createLine()) {
            line.setLineWidth(std::max(zoomed(100), textArea(width).width()));
            line.setPosition({0, line.lineNumber() * lineHeight() + (lineHeight() - line.height()) / 2});
        }
        m_paragraph.endLayout();
    }
    return m_paragraph.lineCount() * lineHeight();
}

int SentenceRow::heightForWidth(int width) const
{
    // The picture of the trigger and the number under it need two lines.
    if (!m_heights.contains(width))
        m_heights.insert(width,
                         new int(std::max(breakLines(width), 2 * lineHeight()) + 2 * textArea(width).top()));
    return *m_heights[width];
}

void SentenceRow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && m_shown)
        compose();
    QAbstractButton::changeEvent(event);
}

void SentenceRow::paintEvent(QPaintEvent* event)
{
    const auto& [wording, record, remarks] = *m_shown;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(palette().highlight(), 2) : QPen(palette().mid(), 1));
    painter.setBrush(
        blend(palette().alternateBase().color(), palette().windowText().color(), underMouse() ? 0.06F : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), zoomed(6), zoomed(6));

    painter.setOpacity(logic::isOff(record) ? 0.55 : 1);
    const QRect trigger(zoomed(9), zoomed(8), zoomed(26), zoomed(26));
    paintSquare(painter, trigger, m_trigger);
    painter.setPen(palette().placeholderText().color());
    painter.setFont(scaledFont(font(), 0.8));
    painter.drawText(trigger.translated(0, trigger.height()),
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, QString::number(m_sentence + 1));

    breakLines(width());
    const QPoint corner = textArea(width()).topLeft();
    QTextLayout::FormatRange tinted{
        m_remarksPosition, static_cast<int>(m_paragraph.text().size()) - m_remarksPosition, {}};
    tinted.format.setForeground(remarks.colorIn(m_art));
    painter.setPen(palette().windowText().color());
    m_paragraph.draw(&painter, corner, {tinted}, event->rect());
    for (const auto& [position, picture] : m_pictures) {
        const QTextLine line = m_paragraph.lineForTextPosition(position);
        const int side = lineHeight() - zoomed(2);
        const QRect square(
            corner + QPoint(qRound(line.cursorToX(position)), line.lineNumber() * lineHeight() + zoomed(1)),
            QSize(side, side));
        if (square.intersects(event->rect()))
            paintSquare(painter, square, picture);
    }
}

void SentenceRow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Down)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace quarters
