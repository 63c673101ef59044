#include "app/ui/party/ProfileEditor.h"

#include "app/store/profiles/ProfileFormat.h"
#include "app/store/text/Names.h"
#include "app/ui/party/ProfileButton.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QFormLayout>

namespace quarters {

ProfileEditor::ProfileEditor(Profiles& profiles, QWidget* parent) : QDialog(parent), m_profiles(profiles)
{
    setObjectName("profileEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("My name and colour"));
    m_name->setAccessibleName(tr("Name"));
    m_name->setMaxLength(maxNameLength);
    m_name->selectAll();
    m_color->setAccessibleName(tr("Colour"));
    offerColors();
    auto* fields = new QFormLayout;
    for (QWidget* field : QWidgetList{m_name, m_color})
        fields->addRow(makeLabel(field->accessibleName()), field);

    QPushButton* remove = withName("removeProfile", makeButton(tr("Remove…")));
    QPushButton* save = withName("saveProfile", makePrimaryButton(tr("Save")));
    QPushButton* cancel = makeButton(tr("Cancel"));
    layOutColumn(this, 10,
                 {makeLabel(windowTitle(), TextRole::Heading), fields,
                  makeRemark(TextRole::Muted, tr("Your medals and scores stay with you under a new name.")),
                  m_problem, makeRow({remove, spareRoom, save, cancel})},
                 {20, 16, 20, 16});
    orderTabsByLayout(this);
    m_problem->hide();
    remove->setVisible(profiles.all().size() > 1);
    save->setDefault(true);
    m_name->setFocus();

    connect(remove, &QPushButton::clicked, this, &ProfileEditor::askToRemove);
    connect(save, &QPushButton::clicked, this, &ProfileEditor::save);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void ProfileEditor::offerColors()
{
    const QStringList names{tr("Green"),  tr("Orange"), tr("Cyan"), tr("Pink"),
                            tr("Yellow"), tr("Purple"), tr("Red"),  tr("Blue")};
    for (int index = 0; const Color color : profileColors) {
        m_color->addItem(badgeOf({m_profile.id, m_profile.name, color}), names.at(index));
        if (color == m_profile.color)
            m_color->setCurrentIndex(index);
        ++index;
    }
}

void ProfileEditor::save()
{
    closeAfter([this] {
        if (tidyName(m_name->text()) != m_profile.name)
            m_profiles.rename(m_profile.id, m_name->text());
        m_profiles.setColor(m_profile.id, profileColors.at(m_color->currentIndex()));
    });
}

void ProfileEditor::askToRemove()
{
    askToConfirm(*this,
                 tr("Remove the profile of %1? Their scores stay on the leaderboard, but their medals, keys "
                    "and options go.")
                     .arg(m_profile.shownName()),
                 tr("Remove"), [this] { closeAfter([this] { m_profiles.remove(m_profile.id); }); });
}

void ProfileEditor::closeAfter(const std::function<void()>& change)
try {
    change();
    accept();
} catch (const Refusal& refusal) {
    m_problem->setText(translated(refusal.problems()));
    m_problem->show();
}

} // namespace quarters
