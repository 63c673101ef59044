#include "app/features/leaderboard/ReplayHeader.h"

#include "app/ui/play/ResultCard.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters {

ReplayHeader::ReplayHeader(const ReplayDriver& driver, const QString& title, Source source)
{
    QLabel* heading = makeLabel(title, TextRole::Heading);
    heading->setObjectName("replayTitle");
    m_detail->setObjectName("replayDetail");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel* label : {heading, m_detail}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        words->addWidget(label);
    }
    m_enter->setObjectName("enterReplay");
    m_enter->hide();
    QPushButton* back = makeButton(tr("Back"));
    back->setObjectName("back");

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(22, 12, 22, 8);
    row->addLayout(words, 1);
    row->addLayout(m_fields);
    row->addWidget(m_enter);
    row->addWidget(back);

    connect(m_enter, &QPushButton::clicked, this, [this] { emit entryRequested(m_game); });
    connect(back, &QPushButton::clicked, this, &ReplayHeader::backRequested);
    connect(&driver, &ReplayDriver::checked, this,
            [this, &driver, source] { describe(*driver.timeline(), source); });
    if (driver.timeline() != nullptr)
        describe(*driver.timeline(), source);
}

void ReplayHeader::describe(const Timeline& timeline, Source source)
{
    m_game = {timeline.replay(), timeline.result()};
    std::ranges::transform(m_game.replay.names, m_game.names.begin(), &QString::fromStdString);
    const Setup& setup = m_game.replay.plan.setup;
    const Text result = setup.format().seats > 1 ? scoresText(m_game.status, setup.format())
                                                 : resultText({.score = m_game.status.scores[0],
                                                               .ticks = m_game.replay.ticks,
                                                               .outcome = m_game.status.outcome,
                                                               .moves = m_game.status.moves,
                                                               .isHinted = m_game.status.isHinted},
                                                              setup.format().ranking);
    QStringList words{translated(setup.game->title),
                      tidyName(translatedPresetWords(m_game.replay.plan.presetName)), translated(result)};
    words.removeAll(QString());
    m_detail->setText(words.join(u"  ·  "));
    for (const Entry& entry : source == Source::File ? m_game.results() : Entries())
        addNameField(entry.player);
}

void ReplayHeader::addNameField(const Entrant& player)
{
    auto* field = new QLineEdit(player.name);
    field->setObjectName(QString("importName%1").arg(player.seat + 1));
    field->setAccessibleName(tr("Name of player %1").arg(player.seat + 1));
    field->setPlaceholderText(
        Entrant{{}, player.computer, player.seat}.shownName(*m_game.replay.plan.setup.game));
    field->setMaxLength(maxNameLength);
    field->setMaximumWidth(zoomed(170));
    connect(field, &QLineEdit::textChanged, this,
            [this, seat = player.seat](const QString& name) { m_game.names[seat] = name; });
    connect(field, &QLineEdit::returnPressed, m_enter, &QPushButton::click);
    m_fields->addWidget(field);
    setTabOrder(m_enter->previousInFocusChain(), field);
    m_enter->show();
}

} // namespace quarters
