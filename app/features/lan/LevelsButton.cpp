#include "app/features/lan/LevelsButton.h"

#include "app/shell/ChoicePicker.h"
#include "app/store/presets/PresetBatch.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"
#include "editor/shared/widgets/Zoom.h"
#include "gamecore/game/Seats.h"

namespace quarters::lan {

void notePlayed(PlayedLevels& levels, const party::MemberRoom& room)
{
    constexpr std::size_t mostKept = party::Cup::maxRounds;
    MatchPlan plan = room.match()->begin().plan;
    // As its author made it, and not fitted to the room's seats and teams.
    if (const party::Choice& choice = room.choice();
        choice.game == plan.setup.game && isSameLevel(*choice.game, choice.rules, plan.setup.rules))
        plan.setup.rules = choice.rules;
    const party::Cup::Level level = party::Cup::Level::of(plan);
    std::erase(levels, level);
    levels.insert(levels.begin(), level);
    if (levels.size() > mostKept)
        levels.pop_back();
}

LevelsButton::LevelsButton(Shell& shell, RoomClient& client, const PlayedLevels& played)
    : m_shell(shell)
    , m_client(client)
    , m_played(played)
{
    setObjectName("levels");
    setText(tr("Levels"));
    setAutoDefault(true); // It then answers Enter.
    setMenu(withName("levelsMenu", new QMenu(this)));
    connect(menu(), &QMenu::aboutToShow, this, &LevelsButton::fillMenu);
    const auto update = [this] { setEnabled(mayOffer() || !m_played.empty()); };
    for (const auto signal : {&RoomClient::changed, &RoomClient::matchEnded})
        connect(&client, signal, this, update);
    update();
}

bool LevelsButton::mayOffer() const
{
    return m_client.isConnected() && m_client.room().roster().you != party::hostId;
}

void LevelsButton::fillMenu()
{
    menu()->clear();
    if (mayOffer())
        menu()->addAction(tr("Offer a level…"), this, &LevelsButton::chooseOffer);
    for (const party::Cup::Level& level : m_played) {
        const QString text
            = tr("Keep %1: %2").arg(translated(level.game->title), translatedPresetWords(level.preset.name));
        menu()->addAction(QString(text).replace(u'&', QStringLiteral("&&")), this,
                          [this, level] { keep(level); });
    }
}

void LevelsButton::chooseOffer()
{
    auto* dialog = withName("offerDialog", new QDialog(this));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Offer a level"));
    dialog->setMinimumWidth(zoomed(460));
    auto* picker = new ChoicePicker(m_shell.services(), m_client.room().choice().plan());
    QLabel* note = makeRemark(TextRole::Muted,
                              tr("The host sees only its name. The level is sent if the host accepts it."));
    layOutColumn(dialog, 10, {picker, note, makeDialogButtons(*dialog, tr("Offer"))}, {16, 14, 16, 14});
    connect(dialog, &QDialog::accepted, this, [this, picker] {
        const auto [game, preset] = party::Cup::Level::of(picker->current());
        try {
            m_client.offer(*game, preset);
        } catch (const Refusal& refusal) {
            m_shell.notify(translated(refusal.problems()));
        }
    });
    dialog->open();
}

void LevelsButton::keep(const party::Cup::Level& level)
try {
    Services& services = m_shell.services();
    const auto [entry, isNew]
        = PresetBatch(services.presets, *level.game).add(level.preset, QStringLiteral("from-a-room"));
    services.selection.presetCache().refresh(*level.game);
    m_shell.notify((isNew ? tr("\"%1\" is now among your presets.") : tr("You have \"%1\" already."))
                       .arg(entry.title()));
} catch (const Refusal& refusal) {
    m_shell.notify(translated(refusal.problems()));
}

} // namespace quarters::lan
