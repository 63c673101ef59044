#include "app/features/leaderboard/PlacingForm.h"

#include "app/store/scores/ResultTexts.h"
#include "editor/shared/text/Translated.h"

#include <QBoxLayout>
#include <QKeyEvent>

#include "gamecore/match/Medals.h"
#include <algorithm>

namespace quarters {

PlacingForm::PlacingForm(const PlayedGame& game)
    : m_game(*game.replay.plan.setup.game)
    , m_ranking(game.replay.plan.setup.format().ranking)
{
    Entries results = game.results();
    const auto isPerson = [](const Entry& entry) { return entry.player.computer.isEmpty(); };
    if (m_ranking == Ranking::Duel && std::ranges::any_of(results, isPerson))
        std::erase_if(results, std::not_fn(isPerson)); // The computer's record is only the mirror image.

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
        if (results.size() > 1)
            column->addWidget(
                makeLabel(Entrant{{}, player.computer, player.seat}.shownName(m_game), TextRole::Caption), 0,
                Qt::AlignHCenter);

        Row& row = m_rows[player.seat];
        row.place = makeLabel(QStringLiteral("…"), results.size() > 1 ? TextRole::Body : TextRole::Heading);
        row.place->setObjectName("place" + number);
        row.place->setAlignment(Qt::AlignCenter);
        row.place->setForegroundRole(results.size() > 1 ? QPalette::WindowText : QPalette::Link);
        column->addWidget(row.place);
        row.gap = withName("gap" + number, makeLabel({}, TextRole::Muted));
        row.gap->setAlignment(Qt::AlignCenter);
        column->addWidget(row.gap);
        row.gap->hide();
        if (!isPerson(result)) {
            column->addStretch();
            continue;
        }
        row.confirmedName = player.name;
        row.name = new QLineEdit(player.name);
        row.name->setObjectName("name" + number);
        row.name->setAccessibleName(tr("Your name"));
        row.name->setMaxLength(maxNameLength);
        row.name->setAlignment(Qt::AlignCenter);
        row.name->setMinimumHeight(36);
        row.name->installEventFilter(this);
        connect(row.name, &QLineEdit::editingFinished, this, &PlacingForm::confirmNames);
        if (results.size() > 1)
            row.name->setPlaceholderText(tr("Your name"));
        else
            column->addWidget(makeLabel(tr("Your name"), TextRole::Caption), 0, Qt::AlignHCenter);
        column->addWidget(row.name);
        if (focusProxy() == nullptr)
            setFocusProxy(row.name);
    }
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
        const Win own{placing.entry.score, placing.entry.ticks};
        if (m_ranking != Ranking::Duel && better && isBetter({better->score, better->ticks}, own, m_ranking)
            && (m_ranking != Ranking::GoalFirst || better->outcome == placing.entry.outcome)) {
            QLabel* gap = m_rows[placing.entry.player.seat].gap;
            gap->setText(tr("%1 from the next place")
                             .arg(translated(gapTo({better->score, better->ticks}, own, m_ranking))));
            gap->show();
        }
    }
}

void PlacingForm::confirmNames()
{
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (QLineEdit* field = m_rows[seat].name; field != nullptr && field->isModified()) {
            field->setModified(false);
            m_rows[seat].confirmedName = tidyName(field->text());
            emit named(seat, m_rows[seat].confirmedName);
        }
    }
}

bool PlacingForm::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    auto& field = *static_cast<QLineEdit*>(watched);
    // What came over a known name may be a late key of the game's. A first name is worth keeping.
    const auto row = std::ranges::find(m_rows, &field, &Row::name);
    const QString& known = row->confirmedName;
    if (key.key() == Qt::Key_Escape && field.isModified() && !known.isEmpty()) {
        field.setText(known);
        field.selectAll();
        return true;
    }
    // Enter after typing confirms the name. Only with nothing left to ask does it play again.
    const auto next
        = std::find_if(row + 1, m_rows.end(), [](const Row& later) { return later.name != nullptr; });
    const bool anotherFollows = next != m_rows.end();
    if ((key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter)
        || (!field.isModified() && !anotherFollows))
        return false;
    confirmNames();
    if (anotherFollows)
        next->name->setFocus(Qt::TabFocusReason);
    else
        emit completed();
    return true;
}

void PlacingForm::hideEvent(QHideEvent* /*event*/)
{
    confirmNames();
}

} // namespace quarters
