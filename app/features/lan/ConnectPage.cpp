#include "app/features/lan/ConnectPage.h"

#include "app/features/lan/LocalPlayers.h"
#include "app/store/text/Names.h"
#include "app/ui/party/ProfileField.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Zoom.h"

namespace quarters::lan {

ConnectPage::ConnectPage(Services& services, const QString& title, QSize largest)
    : m_services(services)
    , m_indicator(new SearchIndicator(services.look))
{
    setAccessibleName(title);
    auto* card = new Card;
    card->setMaximumSize(zoomed(largest));
    m_column = new QVBoxLayout(card);
    m_column->setContentsMargins(24, 16, 24, 16);
    m_column->setSpacing(10);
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

QLayout* ConnectPage::makeStatus()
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
    row->addWidget(m_indicator);
    row->addLayout(words, 1);
    return row;
}

QLayout* ConnectPage::makeFooter(const QList<QPushButton*>& buttons)
{
    auto* name = new ProfileField(m_services.profiles);
    name->setMaximumWidth(zoomed(220));
    name->firstName().setObjectName("lanName");
    name->firstName().setPlaceholderText(computerName());
    connect(&name->firstName(), &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    QPushButton* back = makeButton(tr("Back"));
    back->setObjectName("back");
    connect(back, &QPushButton::clicked, this, &ConnectPage::backRequested);

    auto* row = new QHBoxLayout;
    row->addWidget(makeLabel(tr("Your name"), TextRole::Caption));
    row->addWidget(name, 100);
    row->addStretch(1);
    for (QPushButton* button : buttons + QList{back}) {
        button->setMinimumHeight(zoomed(38));
        row->addWidget(button);
    }
    return row;
}

void ConnectPage::addContent(QLayout* content, const QList<QPushButton*>& buttons)
{
    m_column->addLayout(content, 1);
    m_column->addLayout(makeFooter(buttons));
}

QString ConnectPage::describe(const Text& gameTitle, const std::string& presetName) const
{
    return translated(presetName.empty() ? gameTitle
                                         : Text::literal("%1: %2").arg(gameTitle).arg(
                                               literal(translatedPresetWords(presetName))));
}

void ConnectPage::showActivity(const QString& heading, const QString& advice)
{
    m_indicator->setActive(true);
    m_heading->setText(heading);
    m_advice->setText(advice);
    m_advice->setForegroundRole(QPalette::PlaceholderText);
}

void ConnectPage::showProblem(const QString& heading, const QString& cause)
{
    showActivity(heading, cause);
    m_indicator->setActive(false);
    m_advice->setForegroundRole(QPalette::BrightText);
}

} // namespace quarters::lan
