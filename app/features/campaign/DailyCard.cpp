#include "app/features/campaign/DailyCard.h"

#include "app/store/packs/Daily.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace quarters {

DailyCard::DailyCard(Services& services, LevelRef level, const Win& win)
    : m_services(services)
    , m_level(std::move(level))
    , m_win(win)
{
    QLabel* streak = withName("streak", makeLabel(streakText()));
    QPushButton* copy = withName("copyDailyResult", makeButton(tr("Copy the result")));
    layOutColumn(this, 12, {makeRow({spareRoom, streak, copy, spareRoom})}, {0, 6, 0, 0});
    // The win counts once it is on the disk.
    connect(&services.progress, &Progress::changed, streak,
            [this, streak] { streak->setText(streakText()); });
    connect(copy, &QPushButton::clicked, this, [this, copy] {
        QGuiApplication::clipboard()->setText(lineForAChat());
        copy->setText(tr("Copied"));
    });
}

QString DailyCard::streakText() const
{
    const int streak = dailyStreak(QDate::currentDate(), m_services.progress.wins(), m_services.games);
    return streak > 0 ? translated(plural("Packs", "Streak: %n day(s)").count(streak)) : QString();
}

QString DailyCard::lineForAChat() const
{
    const Medal medal = medalFor(m_win, m_level->result, m_level->ranking);
    QStringList parts{QStringLiteral("Quarters ") + m_level.day().toString(Qt::ISODate),
                      translated(m_level->game->title), translated(textOf(m_win, m_level->ranking)),
                      translated(nameOf(medal, m_level->isProvedBySolver())), streakText()};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

} // namespace quarters
