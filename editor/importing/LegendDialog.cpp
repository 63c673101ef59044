#include "editor/importing/LegendDialog.h"

#include "editor/art/CellPicture.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/base/Words.h"

#include <QFontDatabase>
#include <QFormLayout>
#include <QPainter>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QStyle>

#include <algorithm>

namespace quarters {

namespace {

constexpr QSize legendPreviewSize(380, 170);

/// The cells in the game's art, with each start as its seat's number.
QPixmap previewOfDrawing(const ImportedLevels& levels, const QPalette& palette, const GameArt& art)
{
    const Drawing drawing = levels.drawingOf(0);
    QPixmap preview = thumbnailOfCells(drawnRulesOf(*levels.game).main(), drawing.cells,
                                       zoomed(legendPreviewSize), palette.base().color(), art);
    const int side = preview.width() / drawing.cells.width();
    QPainter painter(&preview);
    QFont font = painter.font();
    font.setPixelSize(std::max(1, side * 3 / 4));
    painter.setFont(font);
    painter.setPen(palette.highlightedText().color());
    for (int seat = 0; const StartCell& start : drawing.starts) {
        const QRect area(start.cell.x * side, start.cell.y * side, side, side);
        painter.fillRect(area, palette.highlight());
        painter.drawText(area, Qt::AlignCenter, QString::number(++seat));
    }
    return preview;
}

} // namespace

LegendDialog::LegendDialog(TypedRows rows, const Legend& legend, GameList games, const GameArt& art,
                           QWidget* parent)
    : QDialog(parent)
    , m_rows(std::move(rows))
    , m_games(std::move(games))
    , m_art(art)
    , m_remark(withName("legendRemark", makeRemark(TextRole::Muted)))
    , m_import(withName("accept", makePrimaryButton(tr("Import"))))
{
    setObjectName("legendDialog");
    setWindowTitle(tr("What do the characters mean?"));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setMinimumSize(zoomed(legendPreviewSize));
    m_preview->setAccessibleName(tr("The level"));
    auto* pictures = new QWidget;
    layOutColumn(pictures, 6,
                 {makeLabel(tr("The text"), TextRole::Caption),
                  {makeTypedView(), 1},
                  makeLabel(tr("The level"), TextRole::Caption),
                  m_preview});
    QPushButton* cancel = withName("cancel", makeButton(translated(phrase("Editor", "Cancel"))));
    layOutColumn(this, 10,
                 {makeLabel(windowTitle(), TextRole::Heading),
                  {makeRow({{pictures, 1}, makeChoices()}), 1},
                  m_remark,
                  makeRow({spareRoom, m_import, cancel})},
                 {16, 16, 16, 16});
    m_import->setDefault(true);
    resize(zoomed(QSize(740, 500)));

    fillIn(legend);
    const auto firstOpen = std::ranges::find(m_meanings, -1, &QComboBox::currentIndex);
    (firstOpen != m_meanings.end() ? *firstOpen : m_game)->setFocus();
    connect(m_import, &QPushButton::clicked, this, &QDialog::accept);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    // The letters of the chosen game's own pieces need no answer.
    connect(m_game, &QComboBox::currentIndexChanged, this,
            [this] { fillIn(legendFor(m_rows, this->legend(), m_games, &game())); });
    for (const QComboBox* meaning : m_meanings)
        connect(meaning, &QComboBox::currentIndexChanged, this, &LegendDialog::refresh);
}

QWidget* LegendDialog::makeTypedView() const
{
    std::vector<std::string> lines;
    for (const std::vector<int>& row : m_rows.rows) {
        std::string& line = lines.emplace_back();
        for (const int cell : row)
            line += m_rows.characters[cell].text;
    }
    auto* view = withName("typedRows", new QPlainTextEdit(QString::fromStdString(joined(lines, "\n"))));
    view->setAccessibleName(tr("The text"));
    view->setReadOnly(true);
    view->setLineWrapMode(QPlainTextEdit::NoWrap);
    view->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    return view;
}

QWidget* LegendDialog::makeChoices()
{
    auto* choices = new QWidget;
    auto* form = new QFormLayout(choices);
    for (const GameDefinition* game : m_games)
        m_game->addItem(translated(game->title));
    withName("legendGame", m_game)->setEnabled(m_games.size() > 1);
    form->addRow(tr("&Game"), m_game);

    for (const TypedRows::Character& character : m_rows.characters) {
        const QString shown = QString::fromStdString(excerpt(character.text));
        auto* meaning = m_meanings.emplace_back(withName("meaningOf" + shown, new QComboBox));
        meaning->setPlaceholderText(tr("Choose…"));
        meaning->addItems(
            {tr("Wall"), tr("Empty cell"), tr("Start cell"), tr("Placed fruit")}); // In the order of Meaning.
        if (usualMeaningOf(character.text) == Meaning::Letter)
            meaning->addItem(tr("Portal or piece"));
        const QString name = tr("%1 in %n cell(s)", nullptr, character.count)
                                 .arg(shown == u" " ? tr("Space") : tr("\"%1\"").arg(shown));
        meaning->setAccessibleName(name);
        form->addRow(makeLabel(name), meaning);
    }

    auto* area = new QScrollArea;
    area->setWidget(choices);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumWidth(choices->sizeHint().width()
                          + area->style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    return area;
}

Legend LegendDialog::legend() const
{
    Legend chosen;
    for (std::size_t index = 0; index < m_meanings.size(); ++index) {
        if (const int choice = m_meanings[index]->currentIndex(); choice >= 0)
            chosen[m_rows.characters[index].text] = static_cast<Meaning>(choice);
    }
    return chosen;
}

void LegendDialog::fillIn(const Legend& legend)
{
    for (std::size_t index = 0; index < m_meanings.size(); ++index) {
        if (const auto entry = legend.find(m_rows.characters[index].text); entry != legend.end())
            m_meanings[index]->setCurrentIndex(static_cast<int>(entry->second));
    }
    refresh();
}

ImportedLevels LegendDialog::levels() const
{
    return importRows(m_rows, legend(), m_games, &game());
}

void LegendDialog::refresh()
{
    m_import->setEnabled(false);
    m_preview->clear();
    try {
        const ImportedLevels level = levels();
        m_preview->setPixmap(previewOfDrawing(level, palette(), m_art));
        if (const auto open = static_cast<int>(missingFrom(legend(), m_rows).size()); open > 0) {
            setRemark(m_remark, tr("Choose a meaning for %n more character(s).", nullptr, open), false);
            return;
        }
        level.rulesOf(0); // It throws if the level cannot be played.
        QStringList notes;
        for (const ForeignLevel page = level.pages.at(0); const Text& note : page.notes)
            notes << translated(note);
        setRemark(m_remark, notes.join(u' '), false);
        m_import->setEnabled(true);
    } catch (const Refusal& refusal) {
        setRemark(m_remark, translated(refusal.problems().front().message), true);
    }
}

} // namespace quarters
