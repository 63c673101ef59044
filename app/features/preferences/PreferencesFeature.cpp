#include "app/features/preferences/PreferencesFeature.h"

#include "app/features/preferences/SettingsPage.h"
#include "app/features/preferences/SoundSettings.h"
#include "app/shell/Shell.h"

#include <QAction>

namespace quarters {

namespace {

/// A new language rebuilds the window, this feature included. The Settings object outlives that, so
/// it carries the note that the player was on the Settings page.
constexpr const char* reopenProperty = "reopenSettingsPage";

constexpr Sound volumeSample{.wave = Waveform::Triangle, .fromHz = 523, .ms = 90, .volume = 60};

} // namespace

PreferencesFeature::PreferencesFeature(Shell& shell) : m_shell(shell), m_padRouter(shell.services().input)
{
    addSettingsPage();
    addSound();
    addGamepads();
}

void PreferencesFeature::addSound()
{
    Settings& settings = m_shell.services().settings;
    // Not a real shortcut, which would take M from lists and miss it in a Cyrillic layout.
    m_mute = m_shell.addMenuAction(Shell::Menu::Game, tr("&Mute") + QStringLiteral("\tM"));
    m_mute->setObjectName("mute");
    m_mute->setCheckable(true);
    m_shell.installEventFilter(this);
    connect(m_mute, &QAction::triggered, this, [this, &settings](bool muted) {
        settings.set(setting::muted, muted);
        m_shell.notify(muted ? tr("Sound is off.") : tr("Sound is on."));
    });

    applyVolume();
    connect(&settings, &Settings::changed, this, [this](const QString& key) {
        applyVolume();
        if (key == setting::volume.key)
            m_speaker.play({.sounds = {volumeSample}});
    });
    connect(&m_shell, &Shell::sounded, this, [this](const Events& events) { m_speaker.play(events); });
}

void PreferencesFeature::applyVolume()
{
    const Settings& settings = m_shell.services().settings;
    m_mute->setChecked(settings.get(setting::muted));
    m_speaker.setVolume(m_mute->isChecked() ? 0 : settings.get(setting::volume));
}

bool PreferencesFeature::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (shortcutKeyOf(key) != Qt::Key_M || key.isAutoRepeat()
        || key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    m_mute->trigger();
    return true;
}

void PreferencesFeature::addGamepads()
{
    connect(&m_pads, &Gamepads::buttonChanged, &m_padRouter, &PadRouter::route);
    connect(&m_pads, &Gamepads::pluggedIn, this, [this](int seat) {
        m_shell.notify(tr("Player %1 has a gamepad: %2").arg(seat + 1).arg(m_pads.nameAt(seat)));
    });
    connect(&m_pads, &Gamepads::unplugged, this, [this](int seat) {
        emit m_shell.services().input.interrupted();
        m_shell.notify(tr("Player %1's gamepad is unplugged.").arg(seat + 1));
    });
}

void PreferencesFeature::addSettingsPage()
{
    QAction* action = m_shell.addMenuAction(Shell::Menu::Game, tr("&Settings"), Qt::CTRL | Qt::Key_Comma);
    action->setObjectName("settings");
    action->setMenuRole(QAction::PreferencesRole);
    connect(action, &QAction::triggered, this, &PreferencesFeature::showSettings);
    m_shell.lobby().addHeaderAction(action);

    Settings& settings = m_shell.services().settings;
    connect(&settings, &Settings::changed, this, [this, &settings](const QString& key) {
        if (key == setting::language.key)
            settings.setProperty(reopenProperty, m_shell.currentPage() == m_page);
    });
    if (settings.property(reopenProperty).toBool()) {
        settings.setProperty(reopenProperty, false);
        showSettings();
        m_page->findChild<QWidget*>("language")->setFocus();
    }
}

void PreferencesFeature::showSettings()
{
    if (m_page == nullptr) {
        m_page = new SettingsPage(m_shell.services(), m_pads);
        connect(m_page, &SettingsPage::backRequested, &m_shell, &Shell::goBack);
    }
    // From a game, it is that game's keys that the player is after.
    const Session* session = m_shell.playPage().session();
    m_page->open(session != nullptr ? session->plan().setup.game : nullptr);
    m_shell.showPage(m_page);
}

} // namespace quarters
