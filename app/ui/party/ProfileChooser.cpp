#include "app/ui/party/ProfileChooser.h"

#include "app/store/text/Names.h"
#include "app/ui/party/ProfileButton.h"
#include "app/ui/party/ProfileEditor.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QKeyEvent>
#include <QScrollArea>

namespace quarters {

ProfileChooser::ProfileChooser(Profiles& profiles, QWidget* parent) : QDialog(parent), m_profiles(profiles)
{
    setObjectName("profileChooser");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Who is playing?"));
    profiles.reload();

    QLabel* caption = makeLabel(tr("Somebody new"), TextRole::Caption);
    m_name->setAccessibleName(caption->text());
    m_name->setMaxLength(maxNameLength);
    m_name->setPlaceholderText(suggestedName());
    QPushButton* add = withName("addProfile", makeButton(tr("Add")));
    QLabel* byGamepad = makeRemark(TextRole::Muted, tr("On a gamepad, press Y again to add somebody."));
    QPushButton* edit = withName("editProfile", makeButton(tr("My name and colour…")));
    QPushButton* back = withName("closeChooser", makeButton(tr("Back")));
    layOutColumn(this, 10,
                 {makeLabel(windowTitle(), TextRole::Heading), makeList(), caption,
                  makeRow({{m_name, 1}, add}), byGamepad, m_problem, makeRow({edit, spareRoom, back})},
                 {20, 16, 20, 16});
    orderTabsByLayout(this);
    m_problem->hide();
    add->setDefault(true);
    m_firstFocus->setFocus();

    connect(add, &QPushButton::clicked, this, &ProfileChooser::addPerson);
    connect(back, &QPushButton::clicked, this, &QDialog::reject);
    connect(edit, &QPushButton::clicked, this, [this] {
        accept();
        (new ProfileEditor(m_profiles, parentWidget()))->open();
    });
}

QWidget* ProfileChooser::makeList()
{
    const std::vector<Profile>& all = m_profiles.all();
    auto* people = new QWidget;
    QBoxLayout* column = layOutColumn(people, 6, {});
    const auto current = std::ranges::find(all, m_profiles.current()) - all.begin();
    for (qsizetype index = 0; index < std::ssize(all); ++index) {
        QPushButton* button = withName("profile" + QString::number(index + 1), makeButton({}));
        showProfileOn(*button, all[index], 30);
        button->setCheckable(true);
        button->setChecked(index == current);
        button->setMinimumHeight(2 * fontMetrics().height());
        column->addWidget(button);
        if (index != current && index == (current + 1) % std::ssize(all))
            m_firstFocus = button;
        connect(button, &QPushButton::clicked, this, [this, id = all[index].id] {
            accept();
            m_profiles.choose(id);
        });
    }
    auto* list = new QScrollArea;
    list->setFrameShape(QFrame::NoFrame);
    list->setFocusPolicy(Qt::NoFocus);
    list->setWidgetResizable(true);
    list->setWidget(people);
    list->setFixedHeight(std::min(people->sizeHint().height(), 14 * fontMetrics().height()));
    return list;
}

/// A name can be typed wherever the focus is. Otherwise the Enter after it would choose somebody else.
void ProfileChooser::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F2 && !event->isAutoRepeat()) { // A gamepad's Y arrives as this key.
        addPerson();
    } else if (!event->text().isEmpty() && event->text().front().isPrint()) {
        m_name->setFocus();
        m_name->insert(event->text());
    } else {
        QDialog::keyPressEvent(event);
    }
}

/// A gamepad cannot type, so a person who is added without a name gets this one.
QString ProfileChooser::suggestedName() const
{
    for (auto number = std::ssize(m_profiles.all()) + 1;; ++number) {
        if (QString name = translated(phrase("Scores", "Player %1").arg(number));
            m_profiles.named(name) == nullptr)
            return name;
    }
}

void ProfileChooser::addPerson()
try {
    const QString name = tidyName(m_name->text()).isEmpty() ? suggestedName() : m_name->text();
    const OwnerId id = m_profiles.add(name);
    accept();
    m_profiles.choose(id);
} catch (const Refusal& refusal) {
    m_problem->setText(translated(refusal.problems()));
    m_problem->show();
}

} // namespace quarters
