#include "app/features/leaderboard/PlacingForm.h"

#include "app/store/scores/ResultTexts.h"
#include "app/ui/play/SeatMarks.h"
#include "editor/shared/text/Translated.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/match/Medals.h"

#include <QKeyEvent>

#include <algorithm>

namespace quarters {

PlacingForm::PlacingForm(const PlayedGame& game, QWidget& page)
    : m_game(*game.replay.plan.setup.game)
    , m_ranking(game.replay.plan.setup.format().ranking)
{
    Entries results = game.results();
    const auto isPerson = [](const Entry& entry) { return entry.player.computer.isEmpty(); };
    if (m_ranking == Ranking::Duel && std::ranges::any_of(results, isPerson))
        std::erase_if(results, std::not_fn(isPerson)); // The computer's record is only the mirror image.

    m_isForSeveral = results.size() > 1;
    const std::vector<Text> computers = shownSeatNames(game.replay.plan, {});

    auto* columns = new QGridLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(20);
    for (const Entry& result : results) {
        const Entrant& player = result.player;
        const QString number = QString::number(player.seat + 1);
        auto* column = new QVBoxLayout;
        constexpr int perRow = 4; // More would not fit a small window.
        columns->setColumnStretch(columns->count() % perRow, 1);
        columns->addLayout(column, columns->count() / perRow, columns->count() % perRow);
        if (m_isForSeveral) {
            const Text caption = isPerson(result) ? playerCaption(player.seat) : computers[player.seat];
            column->addWidget(makeLabel(translated(caption), TextRole::Caption), 0, Qt::AlignHCenter);
        }

        Row& row = m_rows[player.seat];
        row.place = makeLabel(QStringLiteral("…"), m_isForSeveral ? TextRole::Body : TextRole::Heading);
        row.place->setObjectName("place" + number);
        row.place->setAlignment(Qt::AlignCenter);
        row.place->setForegroundRole(m_isForSeveral ? QPalette::WindowText : QPalette::Link);
        column->addWidget(row.place);
        row.gap = withName("gap" + number, makeLabel({}, TextRole::Muted));
        row.gap->setAlignment(Qt::AlignCenter);
        column->addWidget(row.gap);
        row.gap->setWordWrap(results.size() > 2);
        row.gap->hide();
        column->addStretch();
        if (isPerson(result))
            addNameField(*column, player);
    }
    page.installEventFilter(this);
}

void PlacingForm::addNameField(QBoxLayout& column, const Entrant& player)
{
    const int seat = player.seat;
    Row& row = m_rows[seat];
    row.name = player.name;
    row.opener = withName("whoPlayed" + QString::number(seat + 1), makeButton({}));
    row.field = withName("name" + QString::number(seat + 1), new QLineEdit);
    row.field->setAccessibleName(tr("Your name"));
    row.field->setPlaceholderText(tr("Your name"));
    row.field->setMaxLength(maxNameLength);
    row.field->setAlignment(Qt::AlignCenter);
    row.field->setMinimumHeight(row.opener->sizeHint().height());
    row.field->installEventFilter(this);
    column.addWidget(row.opener, 0, Qt::AlignHCenter);
    column.addWidget(row.field);
    connect(row.opener, &QPushButton::clicked, this, [this, seat] { openField(seat); });
    closeField(seat);
}

void PlacingForm::showPlacings(const Placings& placings)
{
    for (const Placing& placing : placings) {
        QLabel* label = m_rows[placing.entry.player.seat].place;
        if (label == nullptr)
            continue;
        QString text = tr("Place %L1 of %L2").arg(placing.entry.standing).arg(placing.finishedGames);
        if (m_ranking == Ranking::Duel)
            text = tr("Matches against %1").arg(placing.entry.opponent.shownName(m_game)) + u'\n'
                + tallyText(placing.record);
        else if (!placing.entry.isFinished())
            text = translated(phrase("Scores", "Unfinished"));
        else if (placing.entry.standing == 1 && placing.finishedGames > 1 && placing.isNew)
            text = tr("A new best! Place 1 of %L1").arg(placing.finishedGames);
        if (placing.table.category != Category::Ordinary)
            text += u'\n' + categoryTitle(placing.table.category);
        label->setText(text);
        // Where wins rank first, no points would lift a loss over one.
        const std::optional<Entry>& better = placing.nextBetter;
        const Win own = placing.entry.asWin();
        if (m_ranking != Ranking::Duel && better && better->isHinted == own.isHinted
            && isBetter(better->asWin(), own, m_ranking)
            && (m_ranking != Ranking::GoalFirst || better->outcome == placing.entry.outcome)) {
            QLabel* gap = m_rows[placing.entry.player.seat].gap;
            gap->setText(
                tr("%1 from the next place").arg(translated(gapTo(better->asWin(), own, m_ranking))));
            gap->show();
        }
    }
}

bool PlacingForm::openField(int fromSeat)
{
    const auto row = std::find_if(m_rows.begin() + fromSeat, m_rows.end(),
                                  [](const Row& one) { return one.field != nullptr; });
    if (row == m_rows.end())
        return false;
    row->field->setText(row->name);
    row->field->show();
    row->field->setFocus(Qt::TabFocusReason);
    row->opener->hide();
    return true;
}

/// Takes what was typed, if anything was.
void PlacingForm::closeField(int seat)
{
    Row& row = m_rows[seat];
    if (row.field->isModified()) {
        row.field->setModified(false);
        row.name = tidyName(row.field->text());
        emit named(seat, row.name);
    }
    const QString name = fontMetrics()
                             .elidedText(row.name, Qt::ElideRight, 10 * fontMetrics().averageCharWidth())
                             .replace(u'&', "&&");
    if (m_isForSeveral) // Longer words would make the card cover the game.
        row.opener->setText(name.isEmpty() ? tr("Name…") : tr("Not %1?").arg(name));
    else
        row.opener->setText(name.isEmpty() ? tr("Add your name (F2)") : tr("Not %1? (F2)").arg(name));
    row.opener->setHidden(false);
    row.field->hide();
}

bool PlacingForm::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const auto row = std::ranges::find(m_rows, watched, &Row::field);
    if (row == m_rows.end())
        return key == Qt::Key_F2 && isVisible() && openField(0);

    const auto seat = static_cast<int>(row - m_rows.begin());
    if (event->type() == QEvent::FocusOut
        && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
        closeField(seat);
    if (key != Qt::Key_Escape && key != Qt::Key_Return && key != Qt::Key_Enter)
        return false;
    if (key == Qt::Key_Escape)
        row->field->setModified(false);
    if (key == Qt::Key_Escape || !openField(seat + 1))
        emit completed();
    closeField(seat);
    return true;
}

void PlacingForm::hideEvent(QHideEvent* /*event*/)
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (m_rows[seat].field != nullptr)
            closeField(seat);
    }
}

} // namespace quarters
