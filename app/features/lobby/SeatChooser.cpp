#include "app/features/lobby/SeatChooser.h"

#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <QGridLayout>

namespace quarters {

namespace {

constexpr int playerRole = Qt::UserRole;
constexpr int choiceRole = Qt::UserRole + 1;

} // namespace

SeatChooser::SeatChooser(Settings& settings) : m_settings(settings)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(4);
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_captions[seat] = makeLabel({}, TextRole::Caption);
        m_boxes[seat] = new QComboBox;
        m_boxes[seat]->setObjectName(QStringLiteral("seat%1").arg(seat + 1));
        m_boxes[seat]->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_boxes[seat]->setMinimumWidth(zoomed(110));
        constexpr int perRow = 2; // More would not fit a small window.
        grid->addWidget(m_captions[seat], seat / perRow * 2, seat % perRow);
        grid->addWidget(m_boxes[seat], seat / perRow * 2 + 1, seat % perRow);
        connect(m_boxes[seat], &QComboBox::activated, this, [this, seat] { choose(seat); });
    }
}

void SeatChooser::showSeats(const GameDefinition& game, const MatchFormat& format)
{
    m_game = &game;
    const Lineup lineup = m_settings.lineup(game, format);
    for (int seat = 0; seat < maxSeats; ++seat) {
        m_captions[seat]->setText(format.seats > 1 ? tr("Player %1").arg(seat + 1) : tr("Player"));
        m_captions[seat]->setVisible(seat < format.seats);
        m_boxes[seat]->setAccessibleName(m_captions[seat]->text());
        m_boxes[seat]->setVisible(seat < format.seats);
        if (seat < format.seats)
            fill(seat, lineup[seat]);
    }
}

void SeatChooser::fill(int seat, const std::string& player)
{
    QComboBox& box = *m_boxes[seat];
    box.clear();
    if (const Rule* option = m_game->buttonOption()) {
        for (const Choice& choice : option->choices) {
            box.addItem(tr("Person: %1").arg(translated(choice.label)));
            box.setItemData(box.count() - 1, QString::fromStdString(choice.key), choiceRole);
        }
        const auto chosen = std::get<std::string>(m_settings.options(*m_game, seat).at(option->key));
        box.setCurrentIndex(box.findData(QString::fromStdString(chosen), choiceRole));
    } else {
        box.addItem(tr("Person"));
    }
    for (const PlayerKind& kind : m_game->players)
        box.addItem(tr("Computer: %1").arg(translated(kind.label)), QString::fromStdString(kind.key));
    if (m_settings.hasBot(*m_game))
        box.addItem(translated(m_game->player(outsideKey).label), QString::fromUtf8(outsideKey));
    if (!player.empty())
        box.setCurrentIndex(box.findData(QString::fromStdString(player), playerRole));
}

void SeatChooser::choose(int seat)
{
    // Both are read first, because a change of settings refills the box.
    const std::string player = m_boxes[seat]->currentData(playerRole).toString().toStdString();
    const std::string choice = m_boxes[seat]->currentData(choiceRole).toString().toStdString();
    m_settings.setPlayer(*m_game, seat, player);
    if (!choice.empty()) {
        RuleValues options = m_settings.options(*m_game, seat);
        options[m_game->buttonOption()->key] = choice;
        m_settings.setOptions(*m_game, seat, options);
    }
}

} // namespace quarters
