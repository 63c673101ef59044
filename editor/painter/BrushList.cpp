#include "editor/painter/BrushList.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/FormInput.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "gamecore/grid/Maze.h"

#include <QEvent>
#include <QPainter>

#include <algorithm>

namespace quarters {

namespace {

constexpr int rowsWithKeys = 9;

/// It takes the room that it is given, and scrolls.
class BrushRows final : public PictureList {
public:
    BrushRows() : PictureList({.picture = {20, 20}, .mostRows = 100})
    {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override
    {
        PictureList::resizeEvent(event);
        scrollTo(currentIndex());
    }
};

} // namespace

BrushList::BrushList(DrawingEditor& editor, const GameArt& art, QWidget* owner)
    : m_editor(editor)
    , m_art(art)
    , m_list(new BrushRows)
{
    QStringList letters{tr("Pair them for me")};
    for (const char letter : portal::letters)
        letters << QString(letter);
    m_letters = makeChoice("portalLetter", tr("Letter of the portal"), letters);
    m_letters->setToolTip(
        tr("Portals pair up as you place them. Choose a letter to give one exit many ways in."));
    m_headings = makeChoice(
        "startHeading", tr("Heading of the start"),
        {tr("Any heading"), tr("Facing up"), tr("Facing right"), tr("Facing down"), tr("Facing left")});
    withName("brushes", m_list)->setAccessibleName(tr("What to paint"));
    layOutColumn(this, 2, {makeLabel(tr("Paint"), TextRole::Caption), {m_list, 1}, m_letters, m_headings});

    for (int row = 0; row < rowsWithKeys; ++row) {
        owner->addAction({}, QKeySequence(Qt::Key_1 + row), this, [this, row] { choose(row); })
            ->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    }
    connect(m_list, &QListWidget::currentRowChanged, this, &BrushList::choose);
    // A click on the chosen row goes back from the eraser to the pencil.
    connect(m_list, &PictureList::picked, this, &BrushList::choose);
    connect(&editor, &DrawingEditor::changed, this, &BrushList::refresh);
    refresh();
}

QComboBox* BrushList::makeChoice(const QString& name, const QString& title, const QStringList& items)
{
    auto* box = withName(name, new QComboBox);
    box->setAccessibleName(title);
    box->addItems(items);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    makeFormInput(box);
    connect(box, &QComboBox::activated, this, [this] { choose(m_list->currentRow()); });
    return box;
}

std::vector<BrushList::Row> BrushList::wantedRows() const
{
    const PaintedRules& rules = m_editor.rules();
    std::vector<Row> rows;
    for (const Symbol& symbol : rules.palette())
        rows.push_back({.symbol = &symbol});
    if (rules.drawn.starts != nullptr)
        rows.emplace_back();
    if (const logic::Program* program = m_editor.document().program();
        program != nullptr && rules.board != nullptr) {
        for (const logic::Kind& kind : std::span(program->kinds).subspan(program->builtInKinds()))
            rows.push_back({.kind = kind.name, .look = kind.look});
    }
    return rows;
}

void BrushList::fill()
{
    const QSignalBlocker silent(m_list);
    m_list->keepFirst(static_cast<int>(m_rows.size()));
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        const QString name = nameOf(m_rows[index]);
        m_list->put(index, pictureOf(m_rows[index]), name,
                    index < rowsWithKeys ? QStringLiteral("%1 (%2)").arg(name, QString::number(index + 1))
                                         : name);
    }
}

QString BrushList::nameOf(const Row& row) const
{
    if (row.symbol != nullptr)
        return translated(row.symbol->name);
    return row.kind.empty() ? tr("Starting place") : QString::fromStdString(row.kind).simplified();
}

QImage BrushList::pictureOf(const Row& row) const
{
    const int pixels = m_list->picturePixels();
    if (row.symbol != nullptr)
        return m_art.cell(m_editor.rules().lookOf(CellGrid::fromSymbols({row.symbol->characters}), {}),
                          pixels);
    if (!row.kind.empty())
        return m_art.thing(row.look, pixels);
    QImage start(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    start.fill(Qt::transparent);
    QPainter painter(&start);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(m_art.color(m_editor.game().accent));
    painter.drawEllipse(start.rect() - QMargins(1, 1, 1, 1));
    paintGlyph(painter, Glyph::Play, QRectF(start.rect()).center(), palette().base().color(), pixels * 0.55);
    return start;
}

Brush BrushList::brushOf(const Row& row) const
{
    if (!row.kind.empty())
        return Brush::ofThing(row.kind);
    if (const int heading = m_headings->currentIndex() - 1; row.symbol == nullptr)
        return {.kind = Brush::Kind::Start,
                .heading = heading >= 0 ? std::optional(allDirections[heading]) : std::nullopt};
    if (row.symbol->role == Symbol::Role::Plain)
        return {.symbol = row.symbol->characters.front()};
    if (m_letters->currentIndex() > 0)
        return {.symbol = row.symbol->characters.at(m_letters->currentIndex() - 1)};
    return {.kind
            = row.symbol->role == Symbol::Role::Portal ? Brush::Kind::NextPortal : Brush::Kind::NextExit};
}

bool BrushList::holds(const Row& row, const Brush& brush) const
{
    if (brush.kind == Brush::Kind::Thing)
        return row.kind == brush.thing;
    if (brush.kind == Brush::Kind::Symbol)
        return row.symbol != nullptr && row.symbol->characters.find(brush.symbol) != std::string::npos;
    return brushOf(row) == brush;
}

void BrushList::choose(int row)
{
    if (row >= 0 && row < std::ssize(m_rows))
        m_editor.setBrush(brushOf(m_rows[row]));
}

QString BrushList::brushName() const
{
    return m_list->currentItem() != nullptr ? m_list->currentItem()->text() : QString();
}

void BrushList::refresh()
{
    if (std::vector<Row> rows = wantedRows(); rows != m_rows) {
        m_rows = std::move(rows);
        fill();
    }
    const Brush& brush = m_editor.context().brush;
    const bool isLettered
        = m_editor.context().hasPortals && brush.kind == Brush::Kind::Symbol && portal::isEnd(brush.symbol);
    if (isLettered)
        m_letters->setCurrentIndex(1 + portal::linkOf(brush.symbol));
    if (brush.kind == Brush::Kind::Start)
        m_headings->setCurrentIndex(brush.heading ? 1 + static_cast<int>(*brush.heading) : 0);
    m_letters->setVisible(isLettered || brush.kind == Brush::Kind::NextPortal
                          || brush.kind == Brush::Kind::NextExit);
    m_headings->setVisible(brush.kind == Brush::Kind::Start);

    const auto chosen = std::ranges::find_if(m_rows, [&](const Row& row) { return holds(row, brush); });
    const QSignalBlocker silent(m_list);
    m_list->setCurrentRow(static_cast<int>(chosen - m_rows.begin()));
}

void BrushList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange)
        fill();
}

} // namespace quarters
