#include "app/ui/party/ProfileField.h"

#include "app/store/text/Names.h"
#include "app/ui/party/ProfileButton.h"
#include "editor/shared/text/Translated.h"
#include "editor/shared/widgets/Layouts.h"

#include <QToolTip>

namespace quarters {

ProfileField::ProfileField(Profiles& profiles) : m_profiles(profiles)
{
    auto* button = new ProfileButton(profiles);
    m_firstName->setAccessibleName(tr("Your name"));
    m_firstName->setMaxLength(maxNameLength);
    layOutColumn(this, 0, {makeRow({{m_firstName, 1}, button, spareRoom})});
    const auto showCurrent = [this, button] {
        const bool isNamed = !m_profiles.current().name.isEmpty();
        button->setVisible(isNamed);
        m_firstName->setHidden(isNamed);
    };
    showCurrent();
    // Queued, so that the field is not hidden while it handles the key that names the profile.
    connect(&profiles, &Profiles::changed, this, showCurrent, Qt::QueuedConnection);
    connect(m_firstName, &QLineEdit::editingFinished, this, &ProfileField::commit);
}

void ProfileField::commit()
try {
    const QString name = tidyName(m_firstName->text());
    if (name.isEmpty() || !m_profiles.current().name.isEmpty())
        return;
    if (const Profile* known = m_profiles.named(name))
        m_profiles.choose(known->id);
    else
        m_profiles.rename(m_profiles.current().id, name);
    m_firstName->clear();
} catch (const Refusal& refusal) {
    QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                       translated(refusal.problems()).toHtmlEscaped().prepend("<p>"), this);
}

} // namespace quarters
