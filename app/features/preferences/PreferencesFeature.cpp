#include "app/features/preferences/PreferencesFeature.h"

#include "app/features/preferences/SoundSettings.h"

#include <QAction>

namespace quarters {

namespace {

constexpr Sound volumeSample{.wave = Waveform::Triangle, .fromHz = 523, .ms = 90, .volume = 60};

} // namespace

PreferencesFeature::PreferencesFeature(Shell& shell)
    : m_shell(shell)
    , m_page([&shell] {
        auto* page = new SettingsPage(shell.services());
        connect(page, &SettingsPage::backRequested, &shell, &Shell::goBack);
        return page;
    })
{
    addSettingsPage();
    addSound();
    addGamepads();
    connect(&shell, &Shell::launched, this, [this] {
        if (const QString copy = m_services.settings.keepCopyIfDamaged(); !copy.isEmpty()) {
            m_shell.notify(
                tr("Some of your settings cannot be read. Their file must be saved as UTF-8. A copy of it "
                   "is kept as %1.")
                    .arg(QDir::toNativeSeparators(copy)));
        }
    });
}

void PreferencesFeature::addSound()
{
    Settings& settings = m_services.settings;
    // Not a real shortcut, which would take M from lists and miss it in a Cyrillic layout.
    m_mute = m_shell.addCommand("mute", Text::literal("%1\tM").arg(phrase("Shell", "&Mute")),
                                {Shell::Place::GameMenu});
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
            m_services.speaker.play({.sounds = {volumeSample}});
    });
}

void PreferencesFeature::applyVolume()
{
    const Settings& settings = m_services.settings;
    m_mute->setChecked(settings.get(setting::muted));
    m_services.speaker.setVolume(m_mute->isChecked() ? 0 : settings.get(setting::volume));
    m_services.speaker.setMusicVolume(m_mute->isChecked() ? 0 : settings.get(setting::musicVolume));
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
    connect(&m_services.pads, &Gamepads::buttonChanged, &m_padRouter, &PadRouter::route);
    connect(&m_services.pads, &Gamepads::pluggedIn, this, [this](int seat) {
        m_shell.notify(tr("Player %1 has a gamepad: %2").arg(seat + 1).arg(m_services.pads.nameAt(seat)));
    });
    connect(&m_services.pads, &Gamepads::unplugged, this, [this](int seat) {
        m_services.input.setPadInUse(seat, false);
        emit m_services.input.interrupted();
        m_shell.notify(tr("Player %1's gamepad is unplugged.").arg(seat + 1));
    });
}

void PreferencesFeature::addSettingsPage()
{
    QAction* action
        = m_shell.addCommand("settings", phrase("Shell", "&Settings"),
                             {Shell::Place::GameMenu, Shell::Place::HomeHeader}, Qt::CTRL | Qt::Key_Comma);
    action->setMenuRole(QAction::PreferencesRole);
    connect(action, &QAction::triggered, this, [this] {
        // From a game, it is that game's keys that the player is after.
        m_page->open(m_shell.showsAGame() ? m_shell.planOnScreen().setup.game : nullptr);
        m_shell.showPage(m_page);
    });
    connect(&m_shell, &Shell::languageChanged, this, [this] {
        if (m_shell.isOnTop(m_page))
            m_page->focusLanguage();
    });
}

} // namespace quarters
