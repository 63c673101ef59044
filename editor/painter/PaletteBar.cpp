#include "editor/painter/PaletteBar.h"

#include "editor/art/CellPicture.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/grid/Maze.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPainter>

namespace quarters {

PaletteBar::PaletteBar(DrawingEditor& editor, const GameArt& art, QWidget* owner)
    : m_editor(editor)
    , m_art(art)
    , m_owner(owner)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);

    const DrawnRules& rules = editor.rules();
    for (const Symbol& symbol : rules.main().palette)
        addSwatch({.symbol = &symbol}, "paint" + QString(symbol.characters.front()), translated(symbol.name));
    if (editor.context().hasPortals)
        addLetters();
    if (rules.starts != nullptr) {
        const std::array titles{tr("Start, facing up"), tr("Start, facing right"), tr("Start, facing down"),
                                tr("Start, facing left")};
        for (const Direction heading : allDirections) {
            const auto index = static_cast<std::size_t>(heading);
            addSwatch({.heading = heading}, "start." + QString::fromUtf8(headingKeys[index]), titles[index]);
        }
        addSwatch({}, "start", tr("Start, facing as the game chooses"));
    }

    connect(&editor, &DrawingEditor::changed, this, &PaletteBar::showBrush);
    showBrush();
    drawIcons();
}

void PaletteBar::addSwatch(Swatch swatch, const QString& name, const QString& title)
{
    const auto number = static_cast<int>(m_swatches.size());
    QToolButton* button = makeToolButton(m_owner, name, Glyph::Add, title,
                                         number < 9 ? QKeySequence(Qt::Key_1 + number) : QKeySequence());
    layout()->addWidget(button);
    swatch.action = button->defaultAction();
    swatch.action->setCheckable(true);
    connect(swatch.action, &QAction::triggered, this, [this, swatch] { m_editor.setBrush(brushOf(swatch)); });
    m_swatches.push_back(swatch);
}

void PaletteBar::addLetters()
{
    m_letters = withName("portalLetter", new QComboBox);
    m_letters->setAccessibleName(tr("Letter of the portal"));
    m_letters->setToolTip(
        tr("Portals pair up as you place them. Choose a letter to give one exit many ways in."));
    m_letters->addItem(QStringLiteral("A–Z"));
    for (const char letter : portal::letters)
        m_letters->addItem(QString(letter));
    makeFormInput(m_letters);
    m_letters->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(m_letters);
    connect(m_letters, &QComboBox::activated, this, [this] {
        const auto isPortal = [](const Swatch& swatch) {
            return swatch.symbol != nullptr && swatch.symbol->role != Symbol::Role::Plain;
        };
        const auto chosen = std::ranges::find_if(
            m_swatches, [&](const Swatch& swatch) { return isPortal(swatch) && swatch.action->isChecked(); });
        m_editor.setBrush(
            brushOf(chosen != m_swatches.end() ? *chosen : *std::ranges::find_if(m_swatches, isPortal)));
    });
}

Brush PaletteBar::brushOf(const Swatch& swatch) const
{
    if (swatch.symbol == nullptr)
        return {.kind = Brush::Kind::Start, .heading = swatch.heading};
    if (swatch.symbol->role == Symbol::Role::Plain)
        return {.symbol = swatch.symbol->characters.front()};
    if (m_letters->currentIndex() > 0)
        return {.symbol = swatch.symbol->characters.at(m_letters->currentIndex() - 1)};
    return {.kind
            = swatch.symbol->role == Symbol::Role::Portal ? Brush::Kind::NextPortal : Brush::Kind::NextExit};
}

QString PaletteBar::brushName() const
{
    const auto chosen
        = std::ranges::find_if(m_swatches, [](const Swatch& swatch) { return swatch.action->isChecked(); });
    return chosen != m_swatches.end() ? chosen->action->text() : QString();
}

void PaletteBar::showBrush()
{
    const Brush& brush = m_editor.context().brush;
    if (m_letters != nullptr && portal::isEnd(brush.symbol))
        m_letters->setCurrentIndex(1 + portal::linkOf(brush.symbol));
    for (const Swatch& swatch : m_swatches)
        swatch.action->setChecked(brushOf(swatch) == brush);
}

void PaletteBar::drawIcons()
{
    constexpr int pixels = 54; // This stays sharp at up to three times the usual scale.
    for (const Swatch& swatch : m_swatches) {
        if (swatch.symbol != nullptr) {
            const CellLook look
                = lookOfCell(m_editor.rules().main(), CellGrid::fromSymbols({swatch.symbol->characters}), {});
            swatch.action->setIcon(QPixmap::fromImage(m_art.cell(look, pixels)));
            continue;
        }
        QPixmap icon(pixels, pixels);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_art.color(m_editor.game().accent));
        painter.drawEllipse(icon.rect());
        painter.translate(QRectF(icon.rect()).center());
        painter.rotate(90 * static_cast<int>(swatch.heading.value_or(Direction::Up)));
        if (swatch.heading)
            paintGlyph(painter, Glyph::Up, {}, palette().base().color(), pixels);
        painter.end();
        swatch.action->setIcon(icon);
    }
}

void PaletteBar::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        drawIcons();
}

} // namespace quarters
