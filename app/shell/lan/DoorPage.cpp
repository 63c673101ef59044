#include "app/shell/lan/DoorPage.h"

#include "app/text/Names.h"
#include "app/text/Translated.h"

#include <QSysInfo>

namespace quarters::lan {

DoorPage::DoorPage(Services& services, const QString& title)
    : m_services(services)
    , m_radar(new Radar(services.look))
{
    setAccessibleName(title);
    auto* card = new Card;
    card->setMaximumSize(820, 580);
    m_column = new QVBoxLayout(card);
    m_column->setContentsMargins(32, 24, 32, 24);
    m_column->setSpacing(14);
    QLabel* heading = makeLabel(title, TextRole::Title);
    heading->setForegroundRole(QPalette::Link);
    m_column->addWidget(heading);
    m_column->addLayout(makeStatus());

    auto* grid = new QGridLayout(this);
    grid->addWidget(card, 1, 1);
    for (const int index : {0, 1, 2}) {
        grid->setRowStretch(index, index == 1 ? 100 : 1);
        grid->setColumnStretch(index, index == 1 ? 100 : 1);
    }
}

QLayout* DoorPage::makeStatus()
{
    m_heading->setObjectName("lanStatus");
    m_advice->setObjectName("lanAdvice");
    m_advice->setWordWrap(true);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->setAlignment(Qt::AlignVCenter);
    words->addWidget(m_heading);
    words->addWidget(m_advice);
    auto* row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(m_radar);
    row->addLayout(words, 1);
    return row;
}

QLayout* DoorPage::makeFooter(const QList<QPushButton*>& buttons)
{
    m_name->setObjectName("lanName");
    m_name->setAccessibleName(tr("Your name"));
    m_name->setMaxLength(maxNameLength);
    m_name->setMaximumWidth(220);
    m_name->setPlaceholderText(QSysInfo::machineHostName().section(u'.', 0, 0));
    m_name->setText(m_services.settings.get(setting::playerName));
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { m_services.settings.set(setting::playerName, name.trimmed()); });
    QPushButton* back = makeButton(tr("Back"));
    back->setObjectName("back");
    connect(back, &QPushButton::clicked, this, &DoorPage::backRequested);

    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(m_name->accessibleName(), TextRole::Caption));
    row->addWidget(m_name, 100);
    row->addStretch(1);
    for (QPushButton* button : buttons + QList{back}) {
        button->setMinimumHeight(38);
        row->addWidget(button);
    }
    return row;
}

void DoorPage::furnish(QLayout* content, const QList<QPushButton*>& buttons)
{
    m_column->addLayout(content, 1);
    m_column->addLayout(makeFooter(buttons));
}

QString DoorPage::playerName() const
{
    const QString chosen = m_services.settings.get(setting::playerName).trimmed();
    return chosen.isEmpty() ? m_name->placeholderText() : chosen;
}

QString DoorPage::describe(const Text& gameTitle, const std::string& presetName) const
{
    return translated(presetName.empty() ? gameTitle
                                         : Text::literal("%1: %2").arg(gameTitle).arg(
                                             literal(translatedPresetWords(presetName))));
}

void DoorPage::showActivity(const QString& heading, const QString& advice)
{
    m_radar->setActive(true);
    m_heading->setText(heading);
    m_advice->setText(advice);
    m_advice->setForegroundRole(QPalette::PlaceholderText);
}

void DoorPage::showProblem(const QString& heading, const QString& cause)
{
    showActivity(heading, cause);
    m_radar->setActive(false);
    m_advice->setForegroundRole(QPalette::BrightText);
}

} // namespace quarters::lan
