#include "app/features/play/PlayFeature.h"

#include "app/features/play/Hints.h"
#include "app/features/play/ResultSound.h"
#include "app/options/Invocation.h"
#include "app/ui/play/MatchPage.h"
#include "gamecore/base/Words.h"

namespace quarters {

PlayFeature::PlayFeature(Shell& shell) : m_shell(shell)
{
    connect(&shell.services().matches, &Matches::opened, this, &PlayFeature::show);
    shell.services().matches.setBotCommands([&services = shell.services()](const GameDefinition& game) {
        BotCommands commands;
        if (sameWord(services.launch.game.toStdString(), game.id))
            std::ranges::transform(services.launch.players, commands.begin(), botCommandIn);
        std::ranges::replace(commands, QString(), services.settings.get(Settings::botCommand(game)));
        return commands;
    });
}

void PlayFeature::show(Driver& driver)
{
    Services& services = m_shell.services();
    const auto play = [&services](const Events& events) { services.speaker.play(events); };
    connect(new ResultSound(driver), &ResultSound::sounded, this, play);
    connect(&driver, &Driver::warned, this, [this](const QString& message) { m_shell.notify(message); });
    if (auto* local = qobject_cast<LocalDriver*>(&driver);
        local != nullptr && hasSolverHints(local->session().plan().setup))
        new Hints(*local);
    const auto makePage = [this, &services, &driver, play] {
        auto* page = new MatchPage(services.look, services.input, driver);
        connect(page, &MatchPage::backRequested, &m_shell, &Shell::goBack);
        connect(page, &MatchPage::sounded, this, play);
        return page;
    };
    auto* page = new Page(makePage, &driver);
    page->setSubject([&driver] { return driver.plan(); });
    connect(page, &Page::closed, this, [&services, &driver] { services.matches.close(&driver); });
    connect(&driver, &Driver::closed, this, [this, page] { m_shell.closePage(*page); });
    connect(&driver, &Driver::changed, this, [this, page, &driver] {
        // The other side can resume while the player is on another page.
        if (driver.role() == Driver::Role::Shared && driver.phase() == Driver::Phase::Playing)
            m_shell.showPage(*page);
    });
    m_shell.showPage(*page);
}

} // namespace quarters
