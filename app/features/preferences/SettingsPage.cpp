#include "app/features/preferences/SettingsPage.h"

#include "app/features/preferences/GameSection.h"
#include "app/features/preferences/GeneralSection.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Widgets.h"
#include "editor/shared/widgets/Zoom.h"

#include <algorithm>

namespace quarters {

SettingsPage::SettingsPage(Services& services)
    : m_services(services)
    , m_sections(new Choices(QBoxLayout::TopToBottom, tr("Settings")))
{
    setObjectName("settingsPage");
    m_sections->add(tr("General"), "general")->setMinimumSize(zoomed(QSize(150, 38)));
    static_cast<QBoxLayout*>(m_sections->layout())->addSpacing(10);
    for (const GameDefinition* game : services.games)
        m_sections->add(translated(game->title), QString::fromStdString(game->id))
            ->setMinimumHeight(zoomed(38));
    connect(m_sections, &Choices::chosen, this, &SettingsPage::showSection);
    QPushButton* back = makeButton(tr("Back"));
    back->setObjectName("back");
    connect(back, &QPushButton::clicked, this, &SettingsPage::backRequested);

    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setBackgroundRole(QPalette::AlternateBase);
    auto* card = new Card;
    (new QVBoxLayout(card))->addWidget(m_scroll);

    auto* sheet = new QWidget;
    sheet->setMaximumSize(zoomed(QSize(940, 860)));
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins(8, 4, 8, 8);
    grid->setSpacing(14);
    grid->addWidget(makeLabel(tr("Settings"), TextRole::Title), 0, 0, 1, 2, Qt::AlignLeft);
    grid->addWidget(back, 0, 1, Qt::AlignRight);
    grid->addWidget(m_sections, 1, 0, Qt::AlignTop);
    grid->addWidget(card, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(1, 1);
    (new QHBoxLayout(this))->addWidget(sheet);
}

void SettingsPage::open(const GameDefinition* game)
{
    const GameList& games = m_services.games;
    const int index
        = game == nullptr ? 0 : 1 + static_cast<int>(std::ranges::find(games, game) - games.begin());
    {
        const QSignalBlocker once(m_sections);
        m_sections->choose(index);
    }
    showSection(index);
}

void SettingsPage::showSection(int index)
{
    QWidget* section = nullptr;
    if (index == 0) {
        section = new GeneralSection(m_services.settings, m_services.profiles, m_services.pads);
    } else {
        section = new GameSection(m_services, *m_services.games[index - 1]);
        m_services.look.setAccent(m_services.games[index - 1]->accent);
    }
    section->layout()->setContentsMargins(16, 10, 16, 10);
    m_scroll->setWidget(section);
}

void SettingsPage::focusLanguage()
{
    if (auto* general = qobject_cast<GeneralSection*>(m_scroll->widget()))
        general->focusLanguage();
}

void SettingsPage::showEvent(QShowEvent* /*event*/)
{
    if (m_scroll->widget() == nullptr)
        open(nullptr);
}

void SettingsPage::focusInEvent(QFocusEvent* /*event*/)
{
    m_sections->focusChosen();
}

} // namespace quarters
